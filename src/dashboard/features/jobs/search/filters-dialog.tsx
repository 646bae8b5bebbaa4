import { SlidersHorizontal } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../ui/primitives/button.js';
import { Dialog } from '../../../../ui/primitives/dialog.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { row } from '../../../../ui/styles/layout.js';
import { color, hairline, space } from '../../../../ui/styles/tokens.js';
import { jobCountOf, NO_FILTERS } from './filter-words.js';
import { Filters, type FiltersProps } from './filters.js';

const footer = css({
  position: 'sticky',
  bottom: 0,
  margin: space(5, -5, -5),
  padding: space(3, 5),
  borderTop: hairline,
  background: color.surface,
  'dialog:has(&)': { scrollPaddingBottom: '80px' },
});

/** The filters where there is no room beside the list. They take effect as they are chosen. */
export function FiltersDialog({
  buttonClass,
  ...filters
}: FiltersProps & { buttonClass: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button isSmall className={buttonClass} icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Filters
      </Button>
      {isOpen && (
        <Dialog title="Filters" onClose={close}>
          <Filters {...filters} />
          <div className={cx(row(2, 'space-between'), footer)}>
            <Button variant="text" onClick={() => filters.onChange(NO_FILTERS)}>
              Clear all
            </Button>
            <Button variant="primary" onClick={close}>
              Show {filters.results ? jobCountOf(filters.results) : 'jobs'}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

import { SlidersHorizontal } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../ui/primitives/button.js';
import { Dialog } from '../../../../ui/primitives/dialog.js';
import { usePublicLanguage } from '../../../../ui/public/visit.js';
import { jobCountOf, NO_FILTERS } from '../../../../ui/search/filter-words.js';
import { Filters, type FiltersProps } from '../../../../ui/search/filters.js';
import { filtersButtonClass } from '../../../../ui/search/search-layout.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { row } from '../../../../ui/styles/layout.js';
import { color, hairline, space } from '../../../../ui/styles/tokens.js';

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
export function FiltersDialog(filters: FiltersProps): ReactElement {
  const language = usePublicLanguage();
  const { words } = language;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button isSmall className={filtersButtonClass} icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        {words.filters}
      </Button>
      {isOpen && (
        <Dialog title={words.filters} onClose={close}>
          <Filters {...filters} />
          <div className={cx(row(2, 'space-between'), footer)}>
            <Button variant="text" onClick={() => filters.onChange(NO_FILTERS)}>
              {words.clearAll}
            </Button>
            <Button variant="primary" onClick={close}>
              {words.show(filters.results ? jobCountOf(filters.results, language) : words.jobs)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

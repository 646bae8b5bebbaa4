import type { ReactElement } from 'react';
import type { ApiError } from '../core/api/api-error.js';
import { useMessages } from '../ui/messages/use-messages.js';
import { Button } from '../ui/primitives/button.js';
import { cx, css } from '../ui/styles/css.js';
import { panel, row } from '../ui/styles/layout.js';
import { caption } from '../ui/styles/text.js';
import { space } from '../ui/styles/tokens.js';
import { calmly } from './use-widget.js';

const line = cx(panel, row(), caption, css({ padding: space(2, 3) }));

export interface FailureLineProps {
  error: ApiError;
  /** What to say where the id leads to nothing. */
  missing?: string;
  onRetry: () => void;
}

/** A failure in the room of a button or a card. */
export function FailureLine({ error, missing, onRetry }: FailureLineProps): ReactElement {
  const { t } = useMessages();
  return (
    <p className={line} role="status">
      {(error.code === 'not_found' && missing) || calmly(error, t)}
      {(error.code === 'network' || error.status > 404) && (
        <Button variant="text" isSmall onClick={onRetry}>
          {t.tryAgain}
        </Button>
      )}
    </p>
  );
}

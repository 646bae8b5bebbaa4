import { type ReactElement, useState } from 'react';
import { Button, type ButtonProps } from '../../../ui/primitives/button.js';
import { toastError } from '../../app/toasts.js';
import { refreshCounts } from './counts.js';

/** A button that makes one call, and is busy meanwhile. */
export function ActionButton({
  run,
  ...button
}: ButtonProps & { run: () => Promise<unknown> }): ReactElement {
  const [isBusy, setBusy] = useState(false);
  function start(): void {
    setBusy(true);
    void run()
      .catch(toastError)
      .finally(() => {
        setBusy(false);
        refreshCounts();
      });
  }
  return <Button isSmall isBusy={isBusy} onClick={start} {...button} />;
}

import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { stack } from '../../../ui/styles/layout.js';
import { CodeBlock } from './code-block.js';

export interface SecretDialogProps {
  title: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

export function SecretDialog({ title, secret, onClose, children }: SecretDialogProps): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className={stack()}>
        <Notice tone="warning">
          Copy it now: it is not shown again. Keep it on your server, never in a web page.
        </Notice>
        <CodeBlock label="Secret" code={secret} />
        {children}
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

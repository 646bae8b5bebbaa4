import { Copy } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { css } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { color, fontSize, hairline, radius, space } from '../../../ui/styles/tokens.js';
import { toast } from '../../app/toasts.js';

const block = css({
  margin: 0,
  padding: space(3),
  border: hairline,
  borderRadius: radius,
  background: color.subtle,
  font: `${fontSize.small}/1.6 ui-monospace,Menlo,Consolas,monospace`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

export function CodeBlock({ label, code }: { label: string; code: string }): ReactElement {
  const text = useRef<HTMLPreElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      toast.success('Copied');
    } catch {
      // A page that is served without TLS has no clipboard.
      if (text.current) getSelection()?.selectAllChildren(text.current);
      toast.info('The text is selected. Copy it with your keyboard.');
    }
  }

  return (
    <div className={stack(1.5)} role="group" aria-label={label}>
      <div className={row(2, 'space-between')}>
        <strong>{label}</strong>
        <Button isSmall icon={Copy} label={`Copy ${label.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <pre ref={text} className={block}>
        {code}
      </pre>
    </div>
  );
}

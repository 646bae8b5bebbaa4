import { Paperclip, SendHorizontal } from 'lucide';
import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../../core/contract/limits.js';
import { Button } from '../../../ui/primitives/button.js';
import { TextArea } from '../../../ui/primitives/text-field.js';
import { stack } from '../../../ui/styles/layout.js';
import { type Attached, useAttachments } from '../../components/forms/use-attachments.js';
import { useKeptForm } from '../../components/forms/use-kept-form.js';
import * as styles from './styles.js';

interface ComposerProps {
  chatId: string;
  to: string;
  onSend: (text: string, files: Attached[]) => void;
}

/** A touch keyboard has no Shift+Enter, and would cover the chat if it opened unasked. */
function isTouch(): boolean {
  return matchMedia('(pointer:coarse)').matches;
}

export function Composer({ chatId, to, onSend }: ComposerProps): ReactElement {
  const form = useKeptForm(`chat:${chatId}`, { text: '', files: [] as Attached[] });
  const { text: typed, files } = form.values.value;
  const attachments = useAttachments(files, (chosen) => form.set({ files: chosen }));
  const field = useRef<HTMLTextAreaElement>(null);
  const text = typed.trim();
  const excess = text.length - MAX_MESSAGE_LENGTH;

  function send(): void {
    field.current?.focus();
    if ((!text && files.length === 0) || excess > 0 || attachments.isBusy) return;
    onSend(text, files);
    form.set({ text: '', files: [] });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || isTouch()) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={stack(2)}>
      {attachments.view}
      <div className={styles.composer}>
        <Button
          variant="circle"
          icon={Paperclip}
          label="Attach files"
          disabled={attachments.isFull}
          onClick={attachments.choose}
        />
        <TextArea
          ref={field}
          label={`Message to ${to}`}
          hidesLabel
          placeholder="Write a message"
          rows={1}
          dir="auto"
          autoFocus={!isTouch()}
          error={
            excess > 0
              ? `A message holds ${MAX_MESSAGE_LENGTH.toLocaleString('en')} characters. Take out ${excess.toLocaleString('en')}.`
              : undefined
          }
          value={typed}
          onChange={(changed) => form.set({ text: changed })}
          onKeyDown={sendOnEnter}
        />
        <Button variant="primary" icon={SendHorizontal} label="Send" onClick={send} />
      </div>
    </div>
  );
}

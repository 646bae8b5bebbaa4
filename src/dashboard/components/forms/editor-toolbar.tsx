import type { ChainedCommands, Editor } from '@tiptap/core';
import { Bold, Heading, type IconNode, Italic, Link, List, ListOrdered, TextQuote } from 'lucide';
import { type KeyboardEvent, type ReactElement, useEffect, useReducer, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../ui/primitives/button.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { color, hairline, radius, space, tint } from '../../../ui/styles/tokens.js';
import { FormDialog } from '../../components/forms/form-dialog.js';

const toolbar = cx(
  row(0.5),
  css({
    padding: space(1),
    borderBottom: hairline,
    '& button': { minHeight: '32px', borderRadius: radius },
    '& button[aria-pressed=true]': { backgroundColor: tint(color.accent), color: color.accent },
  }),
);

const FORMATS: [name: string, label: string, IconNode, (chain: ChainedCommands) => ChainedCommands][] = [
  ['heading', 'Heading', Heading, (chain) => chain.toggleHeading({ level: 3 })],
  ['bold', 'Bold', Bold, (chain) => chain.toggleBold()],
  ['italic', 'Italic', Italic, (chain) => chain.toggleItalic()],
  ['bulletList', 'Bulleted list', List, (chain) => chain.toggleBulletList()],
  ['orderedList', 'Numbered list', ListOrdered, (chain) => chain.toggleOrderedList()],
  ['blockquote', 'Quote', TextQuote, (chain) => chain.toggleBlockquote()],
];

function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactElement {
  const form = useForm({ href: (editor.getAttributes('link').href as string | undefined) ?? '' });

  function setLink(typed: string): Promise<void> {
    const href = /^(https?:\/\/|mailto:)/i.test(typed) ? typed : `https://${typed}`;
    if (typed && (/\s/.test(href) || !URL.canParse(href)))
      throw fieldErrors({ href: 'Enter a link such as https://example.com.' });
    const chain = editor.chain().extendMarkRange('link');
    if (!typed) chain.unsetLink().run();
    else if (!editor.state.selection.empty || editor.isActive('link')) chain.setLink({ href }).run();
    else chain.insertContent({ type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] }).run();
    return Promise.resolve();
  }

  return (
    <FormDialog
      title="Link"
      submitLabel="Set link"
      form={form}
      onSubmit={({ href }) => setLink(href.trim())}
      onClose={onClose}
    >
      <TextField
        {...form.field('href')}
        label="Address"
        type="url"
        hint="Leave it empty to remove the link."
      />
    </FormDialog>
  );
}

/** The toolbar is one stop for Tab, and the arrows move within it. */
function moveFocus({ key, currentTarget, target }: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  const buttons = [...currentTarget.querySelectorAll('button')];
  if (step) buttons.at((buttons.indexOf(target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

export function EditorToolbar({ editor }: { editor: Editor }): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [isLinking, setLinking] = useState(false);
  useEffect(() => {
    editor.on('transaction', redraw);
    return () => void editor.off('transaction', redraw);
  }, [editor]);

  return (
    <>
      <div
        className={toolbar}
        role="toolbar"
        aria-label="Formatting"
        onKeyDown={moveFocus}
        onMouseDown={(event) => event.preventDefault()}
      >
        {FORMATS.map(([name, label, icon, toggle], index) => (
          <Button
            key={name}
            variant="circle"
            icon={icon}
            label={label}
            tabIndex={index === 0 ? 0 : -1}
            aria-pressed={editor.isActive(name)}
            onClick={() => toggle(editor.chain().focus()).run()}
          />
        ))}
        <Button
          variant="circle"
          icon={Link}
          label="Link"
          tabIndex={-1}
          aria-pressed={editor.isActive('link')}
          onClick={() => setLinking(true)}
        />
      </div>
      {/* A form may not stand inside the job's form. */}
      {isLinking &&
        createPortal(
          <LinkDialog editor={editor} onClose={() => setLinking(false)} />,
          document.querySelector('main') ?? document.body,
        )}
    </>
  );
}

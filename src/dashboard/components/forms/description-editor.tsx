import { Editor } from '@tiptap/core';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { controlClass } from '../../../ui/primitives/control-class.js';
import { type ControlProps, Field } from '../../../ui/primitives/field.js';
import { proseClass } from '../../../ui/primitives/rich-text.js';
import type { BoundField } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { EditorToolbar } from './editor-toolbar.js';

const frame = cx(
  controlClass,
  css({
    padding: 0,
    '&:has(.ProseMirror:focus)': { outline: `2px solid ${color.accent}`, outlineOffset: '-1px' },
    '&:has([aria-invalid=true])': { borderColor: color.danger, outlineColor: color.danger },
    '& .ProseMirror': { minHeight: '220px', padding: space(3), outline: 0, whiteSpace: 'pre-wrap' },
  }),
);

const EXTENSIONS = [
  StarterKit.configure({
    // The server turns main headings into these, so the editor takes them from a paste too.
    heading: { levels: [3, 4, 1, 2] },
    link: { openOnClick: false, defaultProtocol: 'https' },
    trailingNode: false,
    gapcursor: false,
  }),
];

function EditingArea({
  label,
  value,
  onChange,
  control,
}: BoundField<string> & { label: string; control: ControlProps }): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const shown = useRef<string | null>(null);
  const report = useEffectEvent((html: string) => onChange((shown.current = html)));
  const { id, 'aria-describedby': describedBy = '', 'aria-invalid': isInvalid = false } = control;

  useEffect(() => {
    const created = new Editor({
      element: place.current,
      extensions: EXTENSIONS,
      // It would add a style element, which our content security policy forbids.
      injectCSS: false,
      onUpdate: ({ editor: changed }) => report(changed.getText().trim() ? changed.getHTML() : ''),
    });
    shown.current = null;
    setEditor(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = {
      id,
      class: proseClass,
      dir: 'auto',
      role: 'textbox',
      'aria-label': label,
      'aria-multiline': 'true',
      'aria-describedby': describedBy,
      'aria-invalid': String(isInvalid),
    };
    editor?.setOptions({ editorProps: { attributes } });
  }, [editor, label, id, describedBy, isInvalid]);

  useLayoutEffect(() => {
    if (!editor || value === shown.current) return;
    shown.current = value;
    editor.chain().setMeta('addToHistory', false).setContent(value, { emitUpdate: false }).run();
  }, [editor, value]);

  return (
    <div className={frame}>
      {editor && <EditorToolbar editor={editor} />}
      {/* It shows only with its name and its text. A key that came before them would replace that text. */}
      <div ref={place} hidden={!editor} />
    </div>
  );
}

export function DescriptionEditor({
  label = 'Description',
  ...field
}: BoundField<string> & { label?: string }): ReactElement {
  const hint =
    field.value.includes('<table') && 'This holds a table. Editing it here turns the table into paragraphs.';
  return (
    <Field label={label} error={field.error} hint={hint}>
      {(control) => <EditingArea {...field} label={label} control={control} />}
    </Field>
  );
}

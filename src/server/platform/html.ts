/** Markup that is safe to send. */
export class Html {
  constructor(readonly markup: string) {}
}

type Insert = Html | string | number | null | undefined | false | Insert[];

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(insert: Insert): string {
  if (insert instanceof Html) return insert.markup;
  if (Array.isArray(insert)) return insert.map(render).join('');
  return insert === null || insert === undefined || insert === false ? '' : escapeHtml(String(insert));
}

/** Escapes everything that is put into it, except other `markup`. */
export function markup(parts: TemplateStringsArray, ...inserts: Insert[]): Html {
  return new Html(parts.reduce((whole, part, index) => whole + render(inserts[index - 1]) + part));
}

/** Escapes as a stored description does: not for an attribute, as quotes stay. */
export function escapeText(text: string): string {
  return /[&<>]/.test(text)
    ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    : text;
}

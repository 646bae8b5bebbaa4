import { MAX_IMPORT_ROWS } from '../../../../core/contract/limits.js';
import { hasMoreValuesThan } from '../../../platform/json-values.js';
import { Refusal } from '../../../refusal.js';
import { unreadable } from '../posting.js';
import { numberText } from '../values/amounts.js';

/** JSON is parsed whole, and 100 MB of `{},` would take gigabytes. */
const MAX_VALUES = 50 * MAX_IMPORT_ROWS;

/** Replies differ from their documentation, so nothing is assumed of a value's type. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>((outer, name) => (isObject(outer) ? outer[name] : undefined), value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  if (typeof found === 'number') return numberText(found);
  if (typeof found === 'boolean') return String(found);
  return typeof found === 'string' && found.trim() ? found : undefined;
}

/** A single value counts as a list of one. */
export function listAt(value: unknown, ...path: string[]): unknown[] {
  return [at(value, ...path) ?? []].flat();
}

export function joined(texts: (string | undefined)[], separator = ' | '): string | undefined {
  return [...new Set(texts.flatMap((text) => text?.trim() || []))].join(separator) || undefined;
}

/** Mends what pages really publish: raw line breaks in strings, stray backslashes, a comma before a bracket, Python's NaN. */
function mended(text: string): string {
  let isInString = false;
  return text.replace(/\\[^]|"|\p{Cc}|NaN|-?Infinity|,(?=\s{0,200}[}\]])/gu, (token) => {
    if (token === '"') isInString = !isInString;
    else if (token === 'NaN' || token.endsWith('Infinity')) return isInString ? token : 'null';
    else if (!isInString) return token === ',' ? '' : token;
    else if (token.length === 1) return JSON.stringify(token).slice(1, -1);
    else if (!/["\\/bfnrtu]/.test(token.charAt(1))) return JSON.stringify(token.slice(1)).slice(1, -1);
    return token;
  });
}

function attempt(text: string): { value: unknown } | SyntaxError {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return error as SyntaxError;
  }
}

function asList(lines: string): string {
  return `[${lines.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{')}]`;
}

/** Without the comment lines or the Markdown fence that pasted JSON brings along. */
export function unwrapped(text: string): string {
  const bare = text.trim().replace(/^(?:(?:```|\/\/|#).*[\r\n]\s*){1,20}/, '');
  return bare.endsWith('```') ? bare.slice(0, -3) : bare;
}

/** JSON, nearly valid JSON, or one object to a line. */
export function parseJson(given: string): unknown {
  const text = unwrapped(given);
  if (hasMoreValuesThan(MAX_VALUES, text))
    throw new Refusal(
      'too_large',
      `A JSON import may hold at most ${MAX_VALUES.toLocaleString('en')} values. Split the file.`,
    );
  const strict = attempt(text);
  if (!(strict instanceof Error)) return strict.value;
  for (const rewrite of [mended, asList]) {
    const result = attempt(rewrite(text));
    if (!(result instanceof Error)) return result.value;
  }
  const position = /position (\d+)/.exec(strict.message)?.[1];
  const isCutOff = /end of JSON|Unterminated/.test(strict.message) || Number(position) >= text.length;
  if (isCutOff) throw unreadable('The JSON is broken: the file ends too early. Download it again.');
  const where = position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : '';
  throw unreadable(
    `The JSON is broken${where}: ${strict.message.replace(/ in JSON at.*|, (\.\.\.)?".*/s, '')}.`,
  );
}

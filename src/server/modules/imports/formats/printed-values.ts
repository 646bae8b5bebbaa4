import { jsonrepair } from 'jsonrepair';
import { joined, listAt } from './loose-json.js';
import { nameOf, rangesIn } from './nested-values.js';

/** The repair slows down faster than its input grows, and no name or place is longer. */
const MAX_LENGTH = 2000;

/** Python prints a model as `city='Lyon' hidden=False`. */
const ATTRIBUTE = /(\w+)=('[^']*'|"[^"]*"|[\w.-]+)(?: |$)/gy;

export function isPrinted(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*['"]|^\s*\[\s*['"]|^\w+=(?:'[^']*'|None) \w+=/.test(text);
}

function asDict(text: string): string {
  if (!/^\w/.test(text)) return text;
  if (text.replace(ATTRIBUTE, '')) throw new SyntaxError('An attribute holds more than a plain value.');
  return `{${text.replace(ATTRIBUTE, "'$1': $2,")}}`;
}

/** Returns what a cell says where pandas printed a dict, a model or a list, as in `{'nom': 'Exemple'}`. */
export function textOfPrinted(text: string, field: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  try {
    const value: unknown = JSON.parse(jsonrepair(asDict(text)));
    const ranges = field === 'salary' ? rangesIn(value, field) : [];
    return joined(ranges, '\n') ?? joined(listAt(value).map(nameOf));
  } catch {
    return undefined;
  }
}

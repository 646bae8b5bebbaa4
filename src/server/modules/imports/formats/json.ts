import { type Reading, unreadable } from '../posting.js';
import { ashby, greenhouse, type JsonFormat, lever } from './job-boards.js';
import { at, isObject, parseJson } from './loose-json.js';

const BOARDS = { greenhouse, lever, ashby } satisfies Record<string, JsonFormat>;

export function openJson(text: string): Reading {
  const whole = parseJson(text);
  const items: unknown[] = [at(whole, 'jobs') ?? whole].flat();
  for (const [format, { recognizes, read }] of Object.entries(BOARDS) as [
    keyof typeof BOARDS,
    JsonFormat,
  ][]) {
    if (!items.slice(0, 20).some(recognizes)) continue;
    return {
      format,
      source: format,
      *postings() {
        for (const [index, item] of items.entries())
          yield { row: index + 1, ...(isObject(item) ? read(item) : { skip: 'It is not a job.' }) };
      },
    };
  }
  throw unreadable('This JSON holds no list of jobs.');
}

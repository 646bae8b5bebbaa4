/**
 * Stands in for `matchAll`, which copies its pattern at each call. For a long pattern that costs more than a short search.
 * The pattern must be global, and never match an empty text.
 */
export function matchesOf(pattern: RegExp, text: string, most: number = Infinity): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let found; matches.length < most && (found = pattern.exec(text));) matches.push(found);
  pattern.lastIndex = 0;
  return matches;
}

/** Ask before parsing: megabytes of `[[[` take seconds to parse, and thirty times their size. */
export function hasMoreValuesThan(max: number, json: string): boolean {
  if (json.length <= max) return false;
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length && values <= max; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') index++;
    else if (!isInString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > max;
}

const USUAL_ENTRIES = 20_000;
const MAX_TEXT_LENGTH = 100;

/** A text that was cut from a longer one keeps all of that in memory, and its copy doesn't. */
function copyOf(text: string): string {
  return JSON.parse(JSON.stringify(text)) as string;
}

/** Remembers what a pure function returns for short texts. Callers share each result, and must not change it. */
export function memoized<Result>(
  compute: (text: string) => Result,
  mostEntries: number = USUAL_ENTRIES,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_TEXT_LENGTH) return compute(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= mostEntries) results.clear();
    const key = copyOf(text);
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

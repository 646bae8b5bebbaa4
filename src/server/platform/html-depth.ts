import { Parser } from 'htmlparser2';

const MAX_DEPTH = 500;
const CHUNK_LENGTH = 10_000;

/**
 * Returns a function that takes HTML piece by piece, and tells when too many of its tags are open at once.
 * The parser's work for each tag grows with that number.
 */
export function depthWatcher(): (html: string) => boolean {
  let [depth, isTooDeep] = [0, false];
  const parser = new Parser({
    onopentagname: () => (isTooDeep ||= ++depth > MAX_DEPTH),
    onclosetag: () => depth--,
  });
  return (html) => {
    for (let start = 0; start < html.length && !isTooDeep; start += CHUNK_LENGTH)
      parser.write(html.slice(start, start + CHUNK_LENGTH));
    return isTooDeep;
  };
}

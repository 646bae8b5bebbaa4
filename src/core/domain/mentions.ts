import { searchKey } from './fold-text.js';

/** Those whose whole name follows an @. Where one name begins another, the longer is meant. */
export function mentionedIn<Named extends { name: string }>(text: string, colleagues: Named[]): Named[] {
  const key = searchKey(text);
  const keys = colleagues.map(({ name }) => searchKey(name));
  const meant = [...key.matchAll(/(?<![\p{L}\p{N}])@/gu)].map(
    ({ index }) =>
      keys
        .filter(
          (name) =>
            key.startsWith(name, index + 1) && !/[\p{L}\p{N}]/u.test(key[index + 1 + name.length] ?? ''),
        )
        .sort((a, b) => b.length - a.length)[0],
  );
  return colleagues.filter((_colleague, index) => meant.includes(keys[index]));
}

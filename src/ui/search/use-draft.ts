import { useEffect, useRef, useState } from 'react';
import { debounce } from '../primitives/debounce.js';

/**
 * Text that is typed freely, and handed on after a pause. A change from outside, such as Back, replaces it.
 * `valueOf` gives the value that a text comes back as, so that "90k" stays as typed when it returns as 90000.
 */
export function useDraft(
  value: string,
  commit: (text: string) => void,
  valueOf = (text: string): string => text,
): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ text: value, seen: value, sent: value });
  if (draft.seen !== value)
    setDraft(
      value === valueOf(draft.sent) ? { ...draft, seen: value } : { text: value, seen: value, sent: value },
    );

  const { text, sent } = draft;
  // The server draws this on Preact, which has no `useEffectEvent`.
  const latestCommit = useRef(commit);
  useEffect(() => void (latestCommit.current = commit));
  useEffect(() => {
    if (text === sent) return undefined;
    return debounce(() => {
      setDraft((current) => ({ ...current, sent: text }));
      latestCommit.current(text);
    });
  }, [text, sent]);

  return [text, (typed) => setDraft((current) => ({ ...current, text: typed }))];
}

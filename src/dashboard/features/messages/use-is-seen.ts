import { useEffect, useState, useSyncExternalStore } from 'react';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Whether an element is scrolled into view, in a tab that is shown. Give the element the returned ref. */
export function useIsSeen(): [isSeen: boolean, ref: (element: Element | null) => void] {
  const [element, setElement] = useState<Element | null>(null);
  const [isInView, setInView] = useState(true);
  const isTabShown = useSyncExternalStore(onVisibilityChange, () => !document.hidden);

  useEffect(() => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);

  return [isInView && isTabShown, setElement];
}

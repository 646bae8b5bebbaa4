/** A `ref`. `autoFocus` does nothing under Preact once the page has loaded. */
export function focusOnce(element: HTMLElement | null): void {
  if (element) queueMicrotask(() => element.focus());
}

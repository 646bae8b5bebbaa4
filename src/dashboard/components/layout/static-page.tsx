import { useLayoutEffect } from 'react';
import { sharedSheet } from '../../../ui/styles/css.js';

const PAGE_TAGS =
  'link[rel=canonical],link[hreflang],meta[name=robots],meta[property^="og:"],script[type="application/ld+json"]';

const arrivalPath = location.pathname;

const CONTROLS = 'a[href],input:not([type=hidden]),select,summary';

function isTwin(one: Element, other: Element): boolean {
  const hasSame = (name: string): boolean => one.getAttribute(name) === other.getAttribute(name);
  return (
    one.tagName === other.tagName &&
    ['href', 'name', 'type'].every(hasSame) &&
    one.textContent === other.textContent
  );
}

function takeOver(drawn: HTMLElement): void {
  const [focused, top] = [document.activeElement, scrollY];
  const hadFocus = focused && drawn.contains(focused) && focused.matches(CONTROLS);
  document.adoptedStyleSheets = [sharedSheet()];
  drawn.remove();
  document.getElementById('static-styles')?.remove();
  // The router scrolls a new page to its top, and this one is not new to its reader.
  requestAnimationFrame(() => top > 0 && scrollTo({ top }));
  if (hadFocus)
    [...document.querySelectorAll<HTMLElement>(CONTROLS)]
      .find((own) => isTwin(own, focused))
      ?.focus({ preventScroll: true });
}

/**
 * The server's copy of a page hides the app, so that a reader never sees it give way to a spinner.
 * Draw this, ahead of any dialog, once the screen has the same content.
 */
export function ReplacesStaticPage(): null {
  useLayoutEffect(() => {
    const drawn = document.getElementById('static-page');
    if (drawn) takeOver(drawn);
    return () => {
      if (location.pathname === arrivalPath) return;
      for (const tag of document.head.querySelectorAll(PAGE_TAGS)) tag.remove();
    };
  }, []);
  return null;
}

import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { ReactElement } from 'react';
import type { Api } from '../../core/api/api-client.js';
import { Html } from '../platform/html.js';
import { stylesUsedBy } from './used-styles.js';

export interface Drawing {
  html: Html;
  /** Only the rules that the markup uses. */
  css: string;
}

/** Draws components of `src/ui` once, from the data that they are given. No effect runs, so nothing is fetched. */
export function draw(element: ReactElement): Drawing {
  // The components are typed against React. The server's build runs them on Preact, as the widgets' does.
  const html = renderToString(element as VNode);
  return { html: new Html(html), css: stylesUsedBy(html) };
}

export const NO_CALLS: Api = {
  call: () => Promise.reject(new Error('A drawing on the server makes no calls.')),
};

import { createElement, type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { css } from '../../../ui/styles/css.js';
import { hairline, radius } from '../../../ui/styles/tokens.js';
import { attributesOf, type BoardOptions, propertiesOf } from './snippet.js';

const frame = css({
  display: 'block',
  width: '100%',
  height: '620px',
  border: hairline,
  borderRadius: radius,
});

function loadEmbed(page: Document, siteKey: string): void {
  const script = page.createElement('script');
  script.src = `${location.origin}/embed/v1.js`;
  script.dataset.key = siteKey;
  page.head.append(script);
}

/** The real widget, in a frame of its own: a page can define the elements only once, with one key. */
export function BoardPreview({ siteKey, options }: { siteKey: string; options: BoardOptions }): ReactElement {
  const [page, setPage] = useState<Document | null>(null);
  useEffect(() => void (page && loadEmbed(page, siteKey)), [page, siteKey]);

  // The frame has no address to keep in step.
  const attributes = attributesOf({ ...options, syncsUrl: false });
  const board = createElement('farhire-job-board', {
    key: attributes.join(),
    ...Object.fromEntries(attributes),
  });
  const style: CSSProperties = {
    position: 'fixed',
    inset: 0,
    overflow: 'auto',
    padding: 12,
    fontFamily: getComputedStyle(document.body).fontFamily,
    background: options.theme === 'dark' ? '#111418' : '#f5f6f8',
    ...Object.fromEntries(propertiesOf(options)),
  };

  return (
    <>
      <iframe
        className={frame}
        title="Preview of the job board"
        srcDoc='<!doctype html><html lang="en"><title>Preview</title>'
        onLoad={(event) => setPage(event.currentTarget.contentDocument)}
      />
      {page && createPortal(<div style={style}>{board}</div>, page.body)}
    </>
  );
}

import type { PDFPageProxy } from 'pdfjs-dist';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { css } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import type { Pdf } from './pdf-documents.js';

const MAX_PAGES = 12;
const MAX_CANVAS_SIDE = 4096;
const REDRAW_DELAY_MS = 150;

const sheet = css({
  position: 'relative',
  overflow: 'clip',
  marginBottom: '8px',
  background: '#fff',
  boxShadow: '0 1px 3px #0003',
  '& canvas': { display: 'block', width: '100%' },
  // Unseen text lies over the drawing, for selecting, searching and screen readers.
  '&>div': {
    position: 'absolute',
    inset: 0,
    overflow: 'clip',
    lineHeight: 1,
    transformOrigin: '0 0',
    forcedColorAdjust: 'none',
  },
  '&>div :is(span,br)': {
    position: 'absolute',
    color: 'transparent',
    whiteSpace: 'pre',
    transformOrigin: '0 0',
    cursor: 'text',
  },
  '& [data-main-rotation="90"]': { transform: 'rotate(90deg) translateY(-100%)' },
  '& [data-main-rotation="180"]': { transform: 'rotate(180deg) translate(-100%,-100%)' },
  '& [data-main-rotation="270"]': { transform: 'rotate(270deg) translateX(-100%)' },
  '& ::selection': { background: '#0b6b5d40' },
  '& a': { position: 'absolute' },
});

async function linksOf(page: PDFPageProxy): Promise<HTMLElement[]> {
  const scaled = (length: number): string => `calc(var(--scale-factor)*${length}px)`;
  const annotations = (await page.getAnnotations()) as { url?: string; rect: number[] }[];
  return annotations.flatMap(({ url, rect }) => {
    if (!url || !/^(https?|mailto):/i.test(url)) return [];
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = page
      .getViewport({ scale: 1 })
      .convertToViewportRectangle(rect) as number[];
    const link = Object.assign(document.createElement('a'), {
      href: url,
      title: url,
      target: '_blank',
      rel: 'noopener noreferrer',
    });
    Object.assign(link.style, {
      left: scaled(Math.min(x1, x2)),
      top: scaled(Math.min(y1, y2)),
      width: scaled(Math.abs(x2 - x1)),
      height: scaled(Math.abs(y2 - y1)),
    });
    return link;
  });
}

async function drawPage(
  { library, document: pdf }: Pdf,
  number: number,
  width: number,
): Promise<HTMLElement> {
  const page = await pdf.getPage(number);
  const natural = page.getViewport({ scale: 1 });
  const scale = width / natural.width;
  // Small type is easier to read when it is drawn large and scaled down.
  const sharp = page.getViewport({
    scale: Math.min(
      scale * Math.max(2, devicePixelRatio),
      MAX_CANVAS_SIDE / Math.max(natural.width, natural.height),
    ),
  });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: sharp.width,
    height: sharp.height,
  });
  const [frame, text] = [document.createElement('div'), document.createElement('div')];
  frame.className = sheet;
  frame.style.setProperty('--scale-factor', `calc(var(--page-width)/${natural.width})`);

  await page.render({ canvasContext: canvas.getContext('2d') as CanvasRenderingContext2D, viewport: sharp })
    .promise;
  await new library.TextLayer({
    textContentSource: await page.getTextContent(),
    container: text,
    viewport: page.getViewport({ scale }),
  }).render();
  // pdf.js measures text on a canvas that it adds to the page, and expects its own stylesheet to hide.
  for (const measuring of document.querySelectorAll<HTMLElement>('.hiddenCanvasElement'))
    measuring.hidden = true;
  frame.append(canvas, text, ...(await linksOf(page)));
  return frame;
}

export function PdfPages({ pdf, onFailure }: { pdf: Pdf; onFailure: () => void }): ReactElement {
  const pages = useRef<HTMLDivElement>(null);
  const fail = useEffectEvent(onFailure);
  const { numPages } = pdf.document;

  useEffect(() => {
    const element = pages.current;
    if (!element) return;
    let wanted = 0;
    let timer: ReturnType<typeof setTimeout>;
    const draw = async (width: number): Promise<void> => {
      for (let index = 0; index < Math.min(numPages, MAX_PAGES) && width === wanted; index++) {
        const page = await drawPage(pdf, index + 1, width);
        if (width !== wanted) return;
        const old = element.children[index];
        if (old) old.replaceWith(page);
        else element.append(page);
      }
    };
    const observer = new ResizeObserver(() => {
      const width = element.clientWidth;
      if (width === wanted || width === 0) return;
      // The drawing stretches by itself until it is redrawn, and this keeps the text over it in step.
      element.style.setProperty('--page-width', String(width));
      clearTimeout(timer);
      timer = setTimeout(
        () => void draw(width).catch(() => width === wanted && fail()),
        wanted ? REDRAW_DELAY_MS : 0,
      );
      wanted = width;
    });
    observer.observe(element);
    return () => {
      wanted = 0;
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [pdf, numPages]);

  return (
    <div className={stack(0)}>
      <div ref={pages} />
      {numPages > MAX_PAGES && (
        <p className={caption}>
          These are the first {MAX_PAGES} of {numPages} pages. Download the file for the rest.
        </p>
      )}
    </div>
  );
}

import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { getDocumentProxy } from 'unpdf';
import { packagePath } from '../../package-root.js';
import { withDrawnSpaces } from './letter-spacing.js';

const MAX_PAGES = 20;
/** Of a page's pieces or a document's paragraphs, only so many are passed on with their look. */
const MAX_PARTS = 3000;
const MAX_XML_BYTES = 20 * 1024 * 1024;

/** Chinese, Japanese and Korean text needs these. In Node, pdf.js takes a plain path that ends in a slash. */
const CHARACTER_MAPS = `${packagePath('dist/dashboard/assets/cmaps')}/`;

const HAN = /\p{Script=Han}/u;
/** TeX's bitmap fonts name no letters, so their dashes and ligatures arrive as these control characters. */
const TEX_CODES = new Map(
  Object.entries({ 21: '–', 22: '—', 27: 'ff', 28: 'fi', 29: 'fl', 30: 'ffi', 31: 'ffl' }).map(
    ([code, letters]) => [String.fromCharCode(Number(code)), letters],
  ),
);

/** Text on a PDF's page, in points from its top left corner. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Each weight and slant is a font of its own. */
  font: string;
}

export interface Paragraph {
  text: string;
  /** Equal for paragraphs that look alike. */
  style: string;
  /** In points, or 0 where the file doesn't say. */
  size: number;
}

/** A document's text, with its pages where it is a PDF, or its paragraphs where it is a DOCX or ODT. */
export interface DocumentContent {
  text: string;
  pages?: Piece[][];
  paragraphs?: Paragraph[];
}

/** What stands between two pieces of one line: a wide gap parts two columns. */
export function spaceBetween(before: Piece, after: Piece): string {
  if (Math.abs(after.left - before.right) > after.size * 1.5) return '\t';
  // Chinese and Japanese have no spaces, and their characters stand further apart.
  const least = HAN.test(before.text.slice(-1)) && HAN.test(after.text.charAt(0)) ? 0.24 : 0.12;
  return after.left - before.right > after.size * least ? ' ' : '';
}

/** A PDF has no lines, only placed pieces: a step down starts a line. */
function joinPieces(pieces: Piece[]): string {
  return pieces
    .map((piece, index) => {
      const last = pieces[index - 1];
      if (!last) return piece.text;
      const isNewLine = Math.abs(last.baseline - piece.baseline) > piece.size * 0.6;
      return (isNewLine ? '\n' : spaceBetween(last, piece)) + piece.text;
    })
    .join('');
}

/** Some programs make bold type or a shadow by printing a text twice. */
function isOverprint(before: Piece | undefined, { text, left, right, baseline, size }: Piece): boolean {
  const reach = Math.min(size * 0.1, (right - left) / 3);
  return (
    before?.text === text &&
    Math.abs(before.left - left) < reach &&
    Math.abs(before.baseline - baseline) < reach
  );
}

async function pdfContent(bytes: Uint8Array): Promise<DocumentContent> {
  // With this size, no picture is decoded.
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, cMapUrl: CHARACTER_MAPS, maxImageSize: 0 });
  const pages: Piece[][] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: 1 });
    const { items } = await page.getTextContent();
    const pieces = items.flatMap((item) => {
      if (!('str' in item) || !item.str.trim()) return [];
      const [x = 0, y = 0] = (item.transform as number[]).slice(4);
      const [left = 0, baseline = 0] = viewport.convertToViewportPoint(x, y) as number[];
      const { width, height: size, fontName: font } = item;
      const text = item.str.replace(
        /(?<=[a-z\d] ?)\p{Cc}|\p{Cc}(?=[a-z])/gu,
        (code) => TEX_CODES.get(code) ?? code,
      );
      return { text, left, right: left + width, baseline, size, font };
    });
    const printed = pieces.filter((piece, index) => !isOverprint(pieces[index - 1], piece));
    // Drawing a page is slow, and the name stands on the first.
    pages.push(number === 1 ? await withDrawnSpaces(printed, page) : printed);
  }
  await pdf.destroy();
  return {
    text: pages.map(joinPieces).join('\n'),
    pages: pages.map((pieces) => pieces.slice(0, MAX_PARTS)),
  };
}

const PARAGRAPH_STARTS = new Set(['w:p', 'w:br', 'text:p', 'text:h', 'text:line-break']);

/** What DOCX and ODT elements stand for, where they open. */
const SPACING = new Map([
  ['w:tab', '\t'],
  ['w:numPr', '• '],
  ['w:noBreakHyphen', '-'],
  ['text:tab', '\t'],
  ['text:s', ' '],
]);

/** Deleted text, field codes, tab stops, positions, sizes, and the second copy that Word keeps of a text box. */
const UNSEEN = new Set([
  'w:del',
  'w:instrText',
  'w:tabs',
  'wp:positionH',
  'wp:positionV',
  'wp14:sizeRelH',
  'wp14:sizeRelV',
  'mc:Fallback',
  'text:tracked-changes',
]);

/** The type size of each of Word's named styles. Word counts in half points. */
function styleSizes(xml: string): Map<string, number> {
  const sizes = new Map<string, number>();
  let style = '';
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (name === 'w:style') style = attributes['w:styleId'] ?? '';
    if (name === 'w:sz') sizes.set(style, Number(attributes['w:val']) / 2);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return sizes;
}

/** A paragraph is taken to look as its first word does. */
function xmlParagraphs(xml: string, sizes: Map<string, number>): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let paragraph: Paragraph = { text: '', style: '', size: 0 };
  let named = '';
  let run = { isBold: false, size: 0 };
  let unseenDepth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (UNSEEN.has(name)) unseenDepth++;
        if (unseenDepth > 0) return;
        const value = attributes['w:val'] ?? '';
        if (PARAGRAPH_STARTS.has(name)) paragraphs.push((paragraph = { text: '', style: '', size: 0 }));
        if (/^(w:p|text:[ph])$/.test(name)) named = attributes['text:style-name'] ?? '';
        if (name === 'w:pStyle') named = value;
        if (name === 'w:pStyle' && value.startsWith('ListBullet')) paragraph.text = '• ';
        if (name === 'w:r') run = { isBold: false, size: 0 };
        if (name === 'w:b') run.isBold = !/^(0|false)$/.test(value);
        if (name === 'w:sz') run.size = Number(value) / 2;
        if (name !== 'w:numPr' || !paragraph.text) paragraph.text += SPACING.get(name) ?? '';
      },
      onclosetag(name) {
        if (UNSEEN.has(name)) unseenDepth--;
      },
      ontext(piece) {
        if (unseenDepth > 0 || (!piece.trim() && piece.includes('\n'))) return;
        paragraph.text += piece;
        if (paragraph.style || !piece.trim()) return;
        paragraph.size = run.size || sizes.get(named) || sizes.get('Normal') || sizes.get('') || 0;
        paragraph.style = `${named} ${run.isBold ? 'bold' : 'plain'} ${paragraph.size}`;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return paragraphs;
}

function officeContent(bytes: Uint8Array): DocumentContent {
  let unpackedBytes = 0;
  const { 'word/styles.xml': styles, ...parts } = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^(word\/(header\d*|document\d*|styles)|content)\.xml$/.test(name)) return false;
      unpackedBytes += originalSize;
      return unpackedBytes <= MAX_XML_BYTES;
    },
  });
  const sizes = styleSizes(styles ? strFromU8(styles) : '');
  // Many résumés keep the name and contact details in the page's header.
  const paragraphs = Object.entries(parts)
    .sort(([one], [other]) => Number(other.includes('header')) - Number(one.includes('header')))
    .flatMap(([, xml]) => xmlParagraphs(strFromU8(xml), sizes));
  return { text: paragraphs.map(({ text }) => text).join('\n'), paragraphs: paragraphs.slice(0, MAX_PARTS) };
}

/** What a PDF, DOCX or ODT file holds. It blocks, so it runs in a worker. */
export async function documentContent(bytes: Uint8Array, contentType: string): Promise<DocumentContent> {
  return contentType === 'application/pdf' ? pdfContent(bytes) : officeContent(bytes);
}

import { getResolvedPDFJS } from 'unpdf';
import type { PDFPageProxy } from 'unpdf/pdfjs';

const SPACED = /^(?=.*(?:^| )\p{L}(?: |$))(?:\p{L}{1,2}[.,]? |[&-] ){2,80}\p{L}{1,2}\.?$/u;
/** Longer letters with no space may be several words of a program that draws none, such as TeX. */
const MAX_SURE_WORD = 7;

/** The characters that a page draws, with its own spaces and no others. */
async function drawnText(page: PDFPageProxy): Promise<string> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  return fnArray
    .flatMap((operator, at) =>
      operator === OPS.showText ? (argsArray[at] as [{ unicode?: string }[]])[0] : [],
    )
    .map((glyph) => glyph.unicode ?? '')
    .join('')
    .replace(/\s/g, ' ');
}

/** pdf.js puts a space after every letter of widely set text, which hides where its words end. The page's own spaces show it. */
export async function withDrawnSpaces<Piece extends { text: string }>(
  pieces: Piece[],
  page: PDFPageProxy,
): Promise<Piece[]> {
  if (!pieces.some(({ text }) => SPACED.test(text))) return pieces;
  const drawn = await drawnText(page);
  return pieces.map((piece) => {
    if (!SPACED.test(piece.text)) return piece;
    const letters = [...piece.text.replaceAll(' ', '')];
    const written =
      new RegExp(letters.map((letter) => letter.replace('.', '\\.')).join(' {0,3}')).exec(drawn)?.[0] ?? '';
    // Where a person typed the spaces between the letters, more of them part the words.
    const text = SPACED.test(written.replace(/ +/g, ' '))
      ? written.replace(/ ( *)/g, (_, more) => (more ? ' ' : ''))
      : written;
    return text.includes(' ') || (text && !written.includes(' ') && letters.length <= MAX_SURE_WORD)
      ? { ...piece, text }
      : piece;
  });
}

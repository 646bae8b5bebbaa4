import { resumePdf } from '../../src/server/demo/resume-pdf.js';

/** A valid one-page PDF that shows these lines. */
export function pdfBytes(name = 'Ada Okafor', ...lines) {
  return resumePdf(name, lines);
}

export const PNG_BYTES = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export async function upload(client, bytes = pdfBytes(), name = 'resume.pdf', input = {}) {
  return (await client.uploadFile(input, { file: new File([bytes], name) })).file;
}

import { parentPort } from 'node:worker_threads';
import { documentContent } from './document-text.js';

// To draw a page, pdf.js passes its fonts on with this method, which Node 20 lacks.
(ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
  this: ArrayBuffer,
  length: number,
) {
  return this.slice(0, length);
};

// A document that cannot be read ends the thread with its error, so that nothing of it meets the next one.
parentPort?.on('message', ({ bytes, contentType }: { bytes: Uint8Array; contentType: string }) => {
  void documentContent(bytes, contentType).then((content) => parentPort?.postMessage(content));
});

import { parentPort, workerData } from 'node:worker_threads';
import { documentText } from './document-text.js';

const { bytes, contentType } = workerData as { bytes: Uint8Array; contentType: string };
parentPort?.postMessage(await documentText(bytes, contentType));

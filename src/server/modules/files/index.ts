export { filesOfPerson, mayReadByRecord, takeAttachments } from './attachments.js';
export { type DocumentContent, type Paragraph, type Piece, spaceBetween } from './document-text.js';
export {
  filesOwnedBy,
  findFile,
  findFiles,
  LINK_LIFETIME_SECONDS,
  publicImageUrl,
  requireOwnFiles,
  signedUrl,
  withLink,
} from './file-links.js';
export { warnOfMissingFiles } from './missing-files.js';
export { eraseBytes, eraseBytesTask, isFreeUpload, removeUnusedFiles } from './remove-files.js';
export { extractResume, extractResumeText } from './resume-text.js';
export { sendFile } from './send-file.js';
export { disownFile, handOverFiles, storeUpload } from './store-upload.js';
export type { FileRow } from './tables.js';

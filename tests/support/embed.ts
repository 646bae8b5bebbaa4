import { readFileSync } from 'node:fs';
import { pdfBytes } from './files.js';

export const RESUME = { name: 'ada-okafor.pdf', mimeType: 'application/pdf', buffer: pdfBytes('Ada Okafor', 'Engineer') };

export function scriptTag(server, key) {
  return `<script async src="${server.url}/embed/v1.js"${key ? ` data-key="${key}"` : ''}></script>`;
}

/** An example's page, with its placeholders filled in as the demo does. */
export function examplePage(path, { url, key, jobId, candidateId }) {
  return readFileSync(path, 'utf8')
    .replaceAll('https://jobs.example.com', url)
    .replaceAll('pk_YOUR_KEY', key)
    .replaceAll('YOUR_JOB_ID', jobId)
    .replaceAll('YOUR_CANDIDATE_ID', candidateId);
}

/** Buttons are named by their text and the word "button". */
export function button(scope, text) {
  return scope.getByRole('button', { name: new RegExp(`^${text}( button)?$`) });
}

export async function fillApplication(page, email, resume = RESUME) {
  await page.getByLabel('First name').fill('Ada');
  await page.getByLabel('Last name').fill('Okafor');
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Résumé').setInputFiles(resume);
}

/** From a filled-in form, through the mailed code, to the receipt. */
export async function sendWithCode(page, mailbox, email) {
  await button(page, 'Continue').click();
  await page.getByLabel('Code', { exact: true }).fill(await mailbox.code(email));
  await button(page, 'Send application').click();
  await page.getByText('Application sent').waitFor();
}

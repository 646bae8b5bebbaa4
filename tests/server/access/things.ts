import { pdfBytes, PNG_BYTES, upload } from '../../support/files.js';
import { employer, seeker, siteSession } from './cast.js';
import { once } from './scene.js';

export const PAGE = { limit: 20 };
export const HOURS = { timeZone: 'Europe/Lisbon', start: '09:00', end: '17:00', minOverlap: 4 };
export const SALARY = { min: 60_000, max: 80_000, currency: 'EUR', period: 'year' };

export const JOB_FIELDS = {
  title: 'Backend Engineer',
  description: '<p>Build the API.</p>',
  hiresFrom: ['PT', 'BR'],
  hours: HOURS,
  salary: SALARY,
  skills: ['Go'],
  questions: [
    { id: 'why', kind: 'text', label: 'Why us?', required: false },
    { id: 'stack', kind: 'many-of', label: 'What have you used?', required: false, options: ['Go', 'SQL'] },
  ],
  closesOn: '2999-12-12',
  timeZone: 'Europe/Lisbon',
};

export const job = once(async (scene) => {
  const poster = await employer(scene);
  return (await poster.createJob({ ...JOB_FIELDS, userId: poster.id })).job;
});

/** Uploaded on the site, so that both of the seeker's sessions may attach it. */
export const resume = once(async (scene) => upload(await siteSession(scene), pdfBytes()));
export const photo = once(async (scene) => upload(await seeker(scene), PNG_BYTES, 'me.png'));

async function applyAs(sender, scene) {
  const input = { jobId: (await job(scene)).id, resumeFileId: (await resume(scene)).id };
  return (await (await sender(scene)).createApplication(input)).application;
}

export const application = once((scene) => applyAs(seeker, scene));
export const siteApplication = once((scene) => applyAs(siteSession, scene));

export const profileThatIs = (visibility) =>
  once(async (scene) => (await (await seeker(scene)).updateOwnUser({ visibility })).user);

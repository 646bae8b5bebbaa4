import { unzipSync } from 'fflate';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { openSession } from '../../src/server/modules/sign-in/sessions/sessions.js';
import { clientFor } from './clients.js';

export const STAGES = [
  { name: 'Screening call', days: 3, criteria: ['Communication'] },
  { name: 'Technical interview', days: 7, criteria: ['System design', 'Code quality'] },
  { name: 'Final conversation', days: 4 },
];

/** Someone who was invited as a limited member, and joined. */
export async function limitedColleague(server, owner, firstName, lastName = 'Menon') {
  const colleague = await server.seeker({ firstName, lastName });
  await owner.inviteColleague({ email: colleague.email, role: 'limited' });
  const [{ id }] = (await colleague.listReceivedInvitations()).invitations;
  return { ...colleague, ...(await colleague.acceptInvitation({ id })) };
}

/** An owner's job with three stages, and a limited member who manages it. */
export async function stagedJob(server, fields) {
  const owner = await server.employer();
  const job = await owner.postJob(fields);
  const manager = await limitedColleague(server, owner, 'Mara');
  await owner.setJobTeam({ id: job.id, members: [{ userId: manager.id, role: 'manager' }] });
  const { stages } = await manager.setJobStages({ id: job.id, stages: STAGES });
  return { owner, job, manager, stages };
}

/** Moves the server's clock ahead, and gives these people tokens for that time. */
export async function pass(server, seconds, ...people) {
  // Moves are told first, as in real time. In one leap they would race the hourly tasks.
  const untilTold = Math.min(seconds, UNDO_SECONDS + 1);
  await server.skip(untilTold);
  await server.skip(seconds - untilTold);
  for (const person of people) {
    const tokens = await openSession(server.context, { userId: person.id, userAgent: null });
    Object.assign(person, tokens, clientFor(server.url, { token: tokens.accessToken }));
  }
}

export async function viewOf(member, { id, jobId }) {
  return (await member.listApplicants({ jobId, ids: [id] })).applicants[0];
}

/** Acts by the link to the tracker in a mail. */
export function followLink(server, mail) {
  return clientFor(server.url, { token: /\/application#(\S+)/.exec(mail.text)[1] });
}

export async function unzipped(url) {
  const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
  );
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { replyTo } from './dovecot.js';
import { STAGES } from './hiring-team.js';

const HOUR_MS = 3_600_000;

/**
 * Asking twice makes two interviews or offers, so these go under a key, as the screens send them. Where the server
 * died after it had saved, the key says so, and `readSaved` looks the thing up.
 */
async function createOnce(insist, create, readSaved) {
  const key = randomUUID();
  for (; ; await sleep(50)) {
    try {
      return await insist(() => create({ key }));
    } catch (error) {
      if (error.code === 'already_done') return readSaved();
      if (error.code !== 'in_progress') throw error;
    }
  }
}

/** Prepares a round of `startTraffic` that takes one candidate to a hire, and with `dovecot` answers a mail. */
export async function hiringRounds(people, dovecot) {
  const [owner, seeker] = [await people.employer(), await people.seeker()];
  await seeker.createApplication({ jobId: (await owner.postJob()).id });
  const { chat } = await owner.createChat({ userId: seeker.id });
  await owner.sendMessage({ chatId: chat.id, text: 'Write whenever you like.' });
  const mail = await people.mailbox.next(seeker.email, /A message from/);
  const firstHour = Math.ceil(Date.now() / HOUR_MS) + 48;

  return async (insist, { hires, replies }) => {
    const clientId = randomUUID();
    const startsAt = new Date((firstHour + hires.length) * HOUR_MS).toISOString();
    const job = await insist(() => owner.postJob({ title: `Pilot ${clientId}` }));
    const { stages } = await insist(() => owner.setJobStages({ id: job.id, stages: STAGES }));
    const { application } = await insist(() => seeker.createApplication({ jobId: job.id, clientId }));
    const applicationId = application.id;
    await insist(() => owner.moveApplicants({ ids: [applicationId], stageId: stages[1].id }));
    const progress = () => insist(() => owner.getProgress({ id: applicationId }));
    const { interview } = await createOnce(
      insist,
      (options) => owner.createInterview({ applicationId, interviewerIds: [owner.id], minutes: 45 }, options),
      async () => ({ interview: (await progress()).interviews[0] }),
    );
    await insist(() => owner.bookInterview({ id: interview.id, startsAt }));
    if (dovecot) {
      await dovecot.deliver(await replyTo(mail, clientId));
      replies.push(clientId);
    }
    const { offer } = await createOnce(
      insist,
      (options) => owner.createOffer({ applicationId, message: 'Join us.' }, options),
      async () => ({ offer: (await progress()).offers[0] }),
    );
    await insist(() => seeker.acceptOffer({ id: offer.id, name: 'Ada Okafor' }));
    hires.push({ applicationId, startsAt, offerId: offer.id });
  };
}

/** Each hire has one move, one interview that was booked once, and one offer. Each reply is in the chat once. */
export async function expectHiresStored({ db }, { hires, replies }) {
  for (const { applicationId, startsAt, offerId } of hires) {
    const rowsOf = (table) =>
      db.selectFrom(table).selectAll().where('applicationId', '=', applicationId).execute();
    expect(await rowsOf('interviews')).toMatchObject([{ status: 'booked', startsAt, sequence: 0 }]);
    expect(await rowsOf('offers')).toMatchObject([{ id: offerId, status: 'accepted' }]);
    const steps = (await rowsOf('applicationEvents')).map(({ event }) => event);
    expect(steps.sort()).toEqual(['accepted', 'applied', 'shortlisted']);
  }
  const texts = (await db.selectFrom('messages').select('text').execute()).map(({ text }) => text);
  for (const reply of replies) expect(texts.filter((text) => text === reply)).toHaveLength(1);
}

import { randomUUID } from 'node:crypto';
import { inTransaction } from '../../src/server/context.js';
import { inBatches } from '../../src/server/platform/grouping.js';

/**
 * Copies one real application, each time for a new person, until the job has `count`. "Applicant 1" is the newest, and
 * applied a second before "Applicant 0", the real one. `columnsOf` gives each copy further columns by its number.
 */
export async function addApplicants(server, job, count, { send = () => ({}), columnsOf = () => ({}) } = {}) {
  const seeker = await server.seeker({ firstName: 'Applicant', lastName: '0' });
  const { application } = await seeker.createApplication({ jobId: job.id, ...(await send(seeker)) });
  const { context } = server;
  const rowOf = (table, column, id) =>
    context.db.selectFrom(table).selectAll().where(column, '=', id).executeTakeFirst();
  const user = await rowOf('users', 'id', seeker.id);
  const row = await rowOf('applications', 'id', application.id);
  const event = await rowOf('applicationEvents', 'applicationId', application.id);

  const copies = Array.from({ length: count - 1 }, (_, index) => ({
    ...row,
    ...{
      id: randomUUID(),
      userId: randomUUID(),
      email: `${randomUUID()}@example.com`,
      lastName: String(index + 1),
    },
    createdAt: new Date(Date.parse(row.createdAt) - (index + 1) * 1000).toISOString(),
    ...columnsOf(index + 1),
  }));
  for (const batch of inBatches(copies, 400))
    await inTransaction(context, async ({ db }) => {
      const users = batch.map(({ userId, email }) => ({ ...user, id: userId, email }));
      const events = batch.map(({ id, userId }) => ({ ...event, applicationId: id, actorId: userId }));
      await db.insertInto('users').values(users).execute();
      await db.insertInto('applications').values(batch).execute();
      await db.insertInto('applicationEvents').values(events).execute();
    });
  return [row, ...copies].map(({ id }) => id);
}

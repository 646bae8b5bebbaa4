/** A seeker whom employers can find. */
export async function findableSeeker(server, details, profile) {
  const seeker = await server.seeker(details);
  await seeker.updateOwnUser({ visibility: 'employers', ...profile });
  return seeker;
}

/** A company's chat with someone who applied to it. */
export async function startChat(server) {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const job = await employer.postJob();
  const { application } = await seeker.createApplication({ jobId: job.id });
  const { chat } = await employer.createChat({ userId: seeker.id });
  return { employer, seeker, job, application, chatId: chat.id };
}

export async function outreachOf(server, employer) {
  const rows = await server.context.db
    .selectFrom('outreach')
    .select('kind')
    .where('companyId', '=', employer.user.company.id)
    .execute();
  return rows.map(({ kind }) => kind);
}

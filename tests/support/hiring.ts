import { clientFor } from './clients.js';

export const DAY = 86_400;

/** People who have applied to a job, each with their `application`. */
export async function applicantsTo(server, job, firstNames) {
  const people = [];
  for (const firstName of firstNames) {
    const seeker = await server.seeker({ firstName });
    people.push({ ...seeker, ...(await seeker.createApplication({ jobId: job.id })) });
  }
  return people;
}

/** The same person with a new access token, as they need once the server's clock has moved on. */
export async function signedInAgain(server, person) {
  const visitor = server.visitor();
  await visitor.sendLoginCode({ email: person.email });
  const session = await visitor.verifyLoginCode({
    email: person.email,
    code: await server.mailbox.code(person.email),
  });
  return { ...person, ...session, ...clientFor(server.url, { token: session.accessToken }) };
}

export async function colleagueOf(server, employer) {
  const colleague = await server.seeker({ firstName: 'Ravi', lastName: 'Menon' });
  await server.context.db
    .insertInto('companyMembers')
    .values({
      userId: colleague.id,
      companyId: employer.user.company.id,
      role: 'member',
      createdAt: new Date().toISOString(),
    })
    .execute();
  return signedInAgain(server, colleague);
}

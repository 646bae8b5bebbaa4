import { afterAll, beforeAll, expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { jobApplicantsPath, personPath } from '../../src/core/domain/paths.js';
import { openSignedIn, startPartnerSite, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { replyTo, startDovecot } from '../support/dovecot.js';
import { button, fillApplication, RESUME, scriptTag, sendWithCode } from '../support/embed.js';
import { expectFinished } from '../support/finished-screen.js';
import { limitedColleague, stagedJob } from '../support/hiring-team.js';
import { applicantsTo } from '../support/hiring.js';
import { useServer } from '../support/server.js';

let dovecot;
beforeAll(async () => void (dovecot = await startDovecot()));
afterAll(() => dovecot?.remove());

const server = useServer(() => dovecot.settings);
const browser = useBrowser();

const press = (scope, name) =>
  (name.test ? scope.getByRole('button', { name }) : button(scope, name)).click();

test("from an application on a partner's page, through booking there, a mailed reply and scorecards, to a hire", async () => {
  const { owner, job, manager } = await stagedJob(server);
  const interviewer = await limitedColleague(server, owner, 'Ivo');
  await interviewer.updateOwnUser({ timeZone: 'Europe/Berlin' });
  const [runnerUp] = await applicantsTo(server, job, ['Bo']);
  const partner = await startPartnerSite();
  partner.show(
    `${scriptTag(server, (await owner.addSite({ origins: [partner.origin] })).key)}<farhire-job-board url-sync></farhire-job-board>`,
  );

  const email = newAddress('ada');
  const site = await browser.newPage({ timezoneId: 'America/Sao_Paulo' });
  await site.goto(partner.origin);
  await site.getByRole('link', { name: 'Backend Engineer' }).click();
  await site.getByText('3 steps, about 2 weeks').waitFor();
  await expectFinished(site, 'widget-process');
  await button(site, 'Apply').click();
  await fillApplication(site, email);
  await sendWithCode(site, server.mailbox, email);

  const desk = await browser.newPage({ timezoneId: 'Europe/Berlin' });
  await openSignedIn(desk, server, manager, jobApplicantsPath(job.id));
  await press(desk, 'Ask for an interview');
  await desk.getByRole('checkbox', { name: 'Mara Menon' }).uncheck();
  await desk.getByRole('checkbox', { name: 'Ivo Menon' }).check();
  await desk.getByLabel('Meeting link').fill('https://meet.example.com/tides');
  await expectFinished(desk, 'ask-interview');
  await press(desk, 'Send invitation');
  await server.mailbox.next(email, /Choose a time/);

  await site.goto(`${partner.origin}/?farhire-view=applications`);
  await press(site, 'Choose a time');
  await site.getByRole('group', { name: 'Day' }).getByRole('radio').nth(2).check();
  // Nine in São Paulo is one or two in Berlin, by the season.
  await site.getByRole('radio', { name: /^9:00.AM [12]:00.PM for them/ }).check();
  await expectFinished(site, 'widget-booking');
  await press(site, /Book /);
  await site.getByRole('link', { name: 'Join the meeting' }).waitFor();
  await server.mailbox.next(interviewer.email, /Interview booked/);

  const [{ id }] = (await manager.searchApplicants({ query: email })).applicants;
  await desk.goto(server.url + personPath(id));
  await desk.getByRole('link', { name: 'Message', exact: true }).click();
  await desk
    .locator('[type=file]')
    .setInputFiles({ name: 'task.txt', mimeType: 'text/plain', buffer: Buffer.from('Sort the tides.') });
  await desk.getByRole('button', { name: 'Remove task.txt' }).waitFor();
  await desk.getByLabel('Message to Ada Okafor').fill('Could you look at this first?');
  await press(desk, 'Send');
  const mail = await server.mailbox.next(email, /A message from/);
  expect(mail.attachments.map(({ filename }) => filename)).toEqual(['task.txt']);
  await dovecot.deliver(
    await replyTo(mail, 'Done, see the file.', {
      attachments: [{ filename: 'answer.pdf', content: RESUME.buffer }],
    }),
  );
  await server.skip(16);
  await desk.getByRole('log').getByText('Done, see the file.').waitFor();
  await expectFinished(desk, 'mailed-reply');
  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, 'answer.pdf')]);
  expect(download.suggestedFilename()).toBe('answer.pdf');

  const assessing = await browser.newPage();
  await openSignedIn(assessing, server, interviewer, personPath(id));
  await assessing.getByLabel('Communication').selectOption('Excellent');
  await assessing.getByRole('radio', { name: 'Strong yes' }).check();
  await press(assessing, 'Submit scorecard');

  await desk.goto(server.url + personPath(id));
  await desk.getByText('Strong yes').waitFor();
  await desk.getByText('Replied by mail').waitFor();
  await press(desk, 'Make an offer');
  await desk.getByLabel('Pay', { exact: true }).fill('90k');
  await expectFinished(desk, 'make-offer');
  await press(desk, 'Send offer');

  const offerMail = await server.mailbox.next(email, /You have an offer/);
  await site.reload();
  await site.getByRole('link', { name: 'Join the meeting' }).waitFor();
  expect(await site.getByText(/offer|90/i).count()).toBe(0);
  await site.goto(/http\S+#\S+/.exec(offerMail.text)[0]);
  await site.getByLabel('Your full name').fill('Ada Okafor');
  await expectFinished(site, 'offer');
  await press(site, 'Accept the offer');
  await site.getByText('You accepted this offer.').waitFor();

  await desk.getByText('Signed “Ada Okafor”').waitFor();
  await expectFinished(desk, 'hired');
  await press(desk, 'Close the job, answer the rest');
  await press(desk, 'Close and answer');
  await desk.getByText('Rejected Bo Okafor.').waitFor();
  await server.skip(UNDO_SECONDS + 1);
  await server.mailbox.next(runnerUp.email, /An answer to your application/);
  expect((await owner.listCompanyJobs({ userId: owner.id })).items).toMatchObject([
    { status: 'inactive', applicantCounts: { accepted: 1, rejected: 1 } },
  ]);
});

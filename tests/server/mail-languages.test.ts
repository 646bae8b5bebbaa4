import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { UNREAD_MAIL_SECONDS } from '../../src/server/modules/chat/unread-mail.js';
import { newAddress, PARTNER } from '../support/clients.js';
import { PNG_BYTES, upload } from '../support/files.js';
import { DAY } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer({ MAIL_FROM: 'Jobs <jobs@example.com>' });
const ENGLISH_WORDS = /\b(your|the|this|you|for|and|sent)\b/i;

/** The words of a mail, without its links. */
const prose = (mail) => `${mail.subject}\n${mail.text}`.replace(/https?:\S+/g, '');

test.each([
  ['de-AT', 'de', 'ist Ihr Anmeldecode', 'Ihre Bewerbung wurde gesendet', 'engeren Auswahl', 'über'],
  ['es', 'es', 'es tu código de acceso', 'Se envió tu candidatura', 'preseleccionada', 'vía'],
  ['FR', 'fr', 'est votre code de connexion', 'Votre candidature a été envoyée', 'présélectionnée', 'via'],
  ['pt_BR', 'pt', 'é o seu código de acesso', 'Sua candidatura para', 'pré-selecionada', 'via'],
])('every mail about an application made in %s is in it', async (language, code, ...said) => {
  const [codeSubject, receipt, shortlisted, via] = said;
  const employer = await server.employer();
  const job = await employer.postJob({ replyWithinDays: 1 });
  const seeker = await server.onSite(await employer.addSite(), { language });
  const { application } = await seeker.createApplication({ jobId: job.id, language });
  for (const status of ['rejected', 'accepted', 'new', 'shortlisted']) {
    await employer.decideApplicants({ ids: [application.id], status });
    await server.skip(UNDO_SECONDS);
  }
  await employer.deactivateJob({ jobId: job.id });
  await server.skip(2 * DAY);

  const mails = server.mailbox.to(seeker.email);
  expect(mails.map(({ subject }) => subject)).toEqual([
    expect.stringMatching(new RegExp(`^\\d{6} ${codeSubject}$`)),
    expect.stringContaining(receipt),
    ...Array(3).fill(expect.stringContaining(job.title)),
    expect.stringContaining(shortlisted),
    expect.stringContaining(job.title),
  ]);
  for (const mail of mails) {
    expect(prose(mail)).not.toMatch(ENGLISH_WORDS);
    expect(mail.html).toContain(`<html lang="${code}">`);
    expect(mail.from.value).toEqual([{ name: `Tidewater Labs ${via} Farhire`, address: 'jobs@example.com' }]);
  }
  const [notice] = server.mailbox.to(employer.email, /applied for/);
  expect(notice.from.value).toEqual([{ name: 'Jobs', address: 'jobs@example.com' }]);
});

test('each application keeps its own language, and a typed message stays as typed', async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const ids = [];
  for (const language of ['de', 'tlh', undefined]) {
    const job = await employer.postJob({ title: `Role ${ids.length}` });
    ids.push((await seeker.createApplication({ jobId: job.id, language })).application.id);
  }
  await employer.decideApplicants({ ids, status: 'rejected', message: 'Thank you <b>so</b> much.' });
  await server.skip(UNDO_SECONDS);

  const [german] = server.mailbox.to(seeker.email, /^Eine Antwort auf Ihre Bewerbung: Role 0$/);
  expect(german.text).toContain('Das Unternehmen schreibt:\n\nThank you <b>so</b> much.');
  expect(german.html).not.toContain('<b>');
  expect(server.mailbox.to(seeker.email, /^An answer to your application: Role [12]$/)).toHaveLength(2);
});

test("mail leads to the company's careers page, and names only a reply day that was promised", async () => {
  const employer = await server.employer();
  const job = await employer.postJob({ title: 'Designer' });
  const site = await employer.addSite({ jobUrl: `${PARTNER}/careers/{slug}-{id}` });
  const [onSite, onMarketplace] = [await server.onSite(site), await server.seeker()];
  const linksOfReceipt = async (seeker) => {
    await seeker.createApplication({ jobId: job.id });
    const { text } = await server.mailbox.next(seeker.email, /was sent/);
    expect(text).not.toContain('hear back');
    return text.match(/https?:\S+/g);
  };

  const address = `${PARTNER}/careers/designer-${job.id}`;
  expect(await linksOfReceipt(onSite)).toEqual([address, `${PARTNER}/careers?farhire-view=applications`]);
  expect(await linksOfReceipt(onMarketplace)).toEqual([address, `${server.url}/jobseeker/your-applications`]);
  await employer.deactivateJob({ jobId: job.id });
  await server.skip(15 * DAY);
  expect((await server.mailbox.next(onSite.email, /has closed/)).text.match(/https?:\S+/g)).toEqual([
    `${PARTNER}/careers`,
  ]);
});

test("mail carries the company's logo, which loads without a sign-in", async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const logo = await upload(employer, PNG_BYTES);
  await employer.updateCompany({ logoFileId: logo.id });
  await seeker.createApplication({ jobId: (await employer.postJob()).id });

  const { html } = await server.mailbox.next(seeker.email, /was sent/);
  const image = await fetch(/<img src="([^"]+)"/.exec(html)[1]);
  expect(image.headers.get('content-type')).toBe('image/png');
  expect(image.headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  expect(html).toContain('Sent by Farhire for Tidewater Labs.');
});

test.each([
  ['Bank" <ceo@bank.example>, "x', 'Bank ceo bank.example , x via Farhire'],
  ['Müller\u202e & Söhne', 'Müller & Söhne via Farhire'],
  ['=?utf-8?q?a=40b?=', 'utf-8?q?a=40b?= via Farhire'],
  ['A'.repeat(80), `${'A'.repeat(40)}… via Farhire`],
])('the company %j is only ever a name before our address', async (companyName, name) => {
  const [employer, seeker] = [await server.employer({ companyName }), await server.seeker()];
  await seeker.createApplication({ jobId: (await employer.postJob()).id });
  const mail = await server.mailbox.next(seeker.email, /was sent/);
  expect(mail.from.value).toEqual([{ name, address: 'jobs@example.com' }]);
  expect(mail.html).not.toContain('<ceo');
});

test("a code asked for on a held company's site does not carry its name", async () => {
  const employer = await server.employer();
  const { key: siteKey } = await employer.addSite();
  await server.context.db
    .updateTable('companies')
    .set({ jobsHold: 'owner-suspended' })
    .where('id', '=', employer.user.company.id)
    .execute();
  const email = newAddress();
  await server.visitor({ origin: PARTNER }).sendLoginCode({ email, siteKey });
  const mail = await server.mailbox.next(email);
  expect(mail.from.text + mail.html).not.toContain('Tidewater');
});

test('links, registrations and resets are mailed in the language asked for, and lead back to it', async () => {
  const [visitor, { email }, language] = [server.visitor(), await server.seeker(), 'de'];
  const stranger = { email: newAddress(), password: 'a long enough phrase', firstName: 'Ada' };
  await visitor.sendMagicLink({ email, language });
  await visitor.forgotPassword({ email, language });
  await visitor.register({ ...stranger, type: 'jobseeker', language });
  for (const mail of [
    await server.mailbox.next(email, /^Ihr Anmeldelink.* \d{6}$/),
    await server.mailbox.next(email, /^Setzen Sie Ihr Passwort zurück$/),
    await server.mailbox.next(stranger.email, /^\d{6} ist Ihr Code zur Bestätigung/),
  ]) {
    expect(prose(mail)).not.toMatch(ENGLISH_WORDS);
    expect(mail.text).toMatch(/&token=\S+&lang=de\n/);
  }
});

test("invites, messages, alerts and the unsubscribe page follow the person's latest application", async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  await seeker.createApplication({ jobId: (await employer.postJob()).id, language: 'fr' });
  await seeker.createApplication({ jobId: (await employer.postJob()).id, language: 'de' });
  await seeker.saveSearch({ name: 'Zig', filters: { query: 'zig' }, alerts: 'daily' });
  const job = await employer.postJob({ title: 'Zig', employmentType: 'full-time' });
  await employer.createInvite({ jobId: job.id, candidateId: seeker.id });
  const { chat } = await employer.createChat({ userId: seeker.id });
  await employer.sendMessage({ chatId: chat.id, text: 'Hallo', clientId: '1' });
  await server.skip(DAY + UNREAD_MAIL_SECONDS);

  const [invite, message, alert] = [/lädt Sie/, /Nachricht von/, /^1 neue Stelle für „Zig“$/].map(
    (subject) => server.mailbox.to(seeker.email, subject)[0],
  );
  for (const mail of [invite, message, alert]) expect(prose(mail)).not.toMatch(ENGLISH_WORDS);
  for (const mail of [invite, message]) expect(mail.from.value[0].name).toBe('Tidewater Labs über Farhire');
  expect(alert.text).toContain('Vollzeit');

  const link = /Abbestellen: (\S+)/.exec(alert.text)[1];
  const page = async (address, method) => (await fetch(address, { method })).text();
  expect(await page(link)).toMatch(/<html lang="de">[^]*Diese Benachrichtigungen abbestellen[^]*Datenschutz/);
  expect(await page(link, 'POST')).toContain('Zu „Zig“ kommen keine E-Mails mehr.');
  expect(await page(link.slice(0, -4))).toContain('Dieser Link ist unvollständig');
});

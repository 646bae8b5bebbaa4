import { clientFor, newAddress } from './clients.js';

export const PASSWORD = 'harbour violin seventeen';

/** The link in the next mail to an address, with its parts and the code where the mail has one. */
export async function mailedLink(server, email, subject) {
  const mail = await server.mailbox.next(email, subject);
  const url = new URL(/http\S+token=\S+/.exec(mail.text)[0]);
  const link = { id: url.searchParams.get('id'), token: url.searchParams.get('token') };
  return { mail, url: url.href, link, code: /\b\d{6}\b/.exec(mail.subject)?.[0] };
}

export function clientOf(server, session) {
  const { id, email } = session.user;
  return { ...clientFor(server.url, { token: session.accessToken }), ...session, id, email };
}

/** Registers, and stops before the address is proved. */
export async function startRegistration(server, { email = newAddress(), ...details } = {}) {
  const person = { password: PASSWORD, firstName: 'Ada', lastName: 'Okafor', type: 'jobseeker' };
  const { registrationKey } = await server.visitor().register({ email, ...person, ...details });
  return { email, registrationKey, ...(await mailedLink(server, email, /is your code to/)) };
}

export async function withPassword(server, details) {
  const { link, registrationKey } = await startRegistration(server, details);
  return clientOf(server, await server.visitor().verifyEmail({ ...link, registrationKey }));
}

export async function proveAgain(server, person) {
  await person.sendProofCode({ userId: person.id });
  await person.verifyProofCode({ userId: person.id, code: await server.mailbox.code(person.email) });
}

export async function isSignedIn(server, { accessToken, refreshToken }) {
  const visitor = server.visitor();
  const [access, refresh] = await Promise.allSettled([
    visitor.verifyAccessToken({ token: accessToken }),
    visitor.verifyRefreshToken({ refreshToken }),
  ]);
  if (access.status !== refresh.status) throw new Error('One token of the pair outlived the other.');
  return access.status === 'fulfilled';
}

export function otherCode(code, offset = 1) {
  return String((Number(code) + offset) % 1e6).padStart(6, '0');
}

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, text) =>
  page.getByRole('button', { name: `${text} button`, exact: true }).click();
export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

/** Waits until the guard has let the page in at this path. */
export async function arrivesAt(page, path) {
  await page.waitForURL((url) => url.pathname + url.search === path);
  await page.getByRole('navigation', { name: 'Main' }).waitFor();
}

import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Config } from '../../config.js';
import type { Letter } from './letter.js';
import type { OutgoingMail } from './mailer.js';

/** An inbox cuts a long name short, and the site's name after it must stay in view. */
const MAX_NAME_CHARACTERS = 40;

/** Leaves out what could hide or turn text around, or pass for an address. */
function displayName(name: string): string {
  const plain = name
    .replace(/[\p{Cc}\p{Bidi_Control}"\\<>@＠﹫]|=\?/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...plain];
  return characters.length > MAX_NAME_CHARACTERS
    ? `${characters.slice(0, MAX_NAME_CHARACTERS).join('').trim()}…`
    : plain;
}

export function mailDomainOf(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return /^[a-z].*[a-z]$/.test(hostname) ? hostname : 'localhost';
}

export function senderAddress({ MAIL_FROM }: Pick<Config, 'MAIL_FROM'>, domain: string): string {
  return MAIL_FROM?.replace(/^.*<|>$/g, '') ?? `no-reply@${domain}`;
}

/** A company lends its name, and never its address: only the operator's domain vouches for this mail. */
export function senderOf(
  { MAIL_FROM, SITE_NAME }: Pick<Config, 'MAIL_FROM' | 'SITE_NAME'>,
  domain: string,
  { company, language }: Pick<Letter, 'company' | 'language'>,
): OutgoingMail['from'] {
  const address = senderAddress({ MAIL_FROM }, domain);
  const name = company && displayName(company.name);
  if (name) return { name: mailLanguage(language).words.sender(name, SITE_NAME), address };
  return MAIL_FROM ?? { name: SITE_NAME, address };
}

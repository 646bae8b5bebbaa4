import type { ParsedMail } from 'mailparser';

const RECIPIENT_HEADERS = ['to', 'cc', 'delivered-to', 'x-original-to', 'envelope-to'];
const MAX_CAUSE_LENGTH = 300;

function headerOf({ headerLines }: ParsedMail, ...names: string[]): string {
  return headerLines
    .filter(({ key }) => names.includes(key))
    .map(({ line }) => line.slice(line.indexOf(':') + 1).trim())
    .join(' ');
}

export function recipientsOf(mail: ParsedMail): string {
  return headerOf(mail, ...RECIPIENT_HEADERS);
}

/** RFC 3834, and the marks that servers used before it. */
export function isAutomatic(mail: ParsedMail): boolean {
  return (
    /^auto/i.test(headerOf(mail, 'auto-submitted')) ||
    /^(bulk|junk|auto.reply)/i.test(headerOf(mail, 'precedence')) ||
    headerOf(mail, 'x-autoreply', 'x-autorespond') !== '' ||
    headerOf(mail, 'return-path') === '<>'
  );
}

export interface DeliveryReport {
  /** Null where the mail is only delayed, or was delivered. */
  failure: string | null;
  /** The ids of our own mails that it names. */
  messageIds: string[];
}

/** A report after RFC 3464, or one in a server's own words. */
export function deliveryReportIn(mail: ParsedMail, source: string): DeliveryReport | null {
  const isStandard = /report-type="?delivery-status/i.test(headerOf(mail, 'content-type'));
  if (!isStandard && !/^(mailer-daemon|postmaster)@/i.test(mail.from?.value[0]?.address ?? '')) return null;
  const hasFailed = isStandard
    ? /^Action: *failed/im.test(source)
    : !/delay|warning/i.test(mail.subject ?? '');
  const cause = /^Diagnostic-Code:[^;\n]*;(.*(?:\r?\n[ \t].*)*)/im.exec(source)?.[1] ?? mail.subject ?? '';
  return {
    failure: hasFailed ? oneLineOf(cause) : null,
    messageIds: [...source.matchAll(/^Message-ID: *<([\da-f-]{36})@/gim)].map(([, id = '']) => id),
  };
}

export function storableText(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '');
}

export function oneLineOf(text: string): string {
  return storableText(
    text
      .slice(0, 10 * MAX_CAUSE_LENGTH)
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, MAX_CAUSE_LENGTH),
  );
}

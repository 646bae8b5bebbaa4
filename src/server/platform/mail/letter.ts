import type { LanguageCode } from '../../../core/domain/languages.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Brand } from '../brand.js';
import { markup } from '../html.js';

export interface LetterCompany {
  name: string;
  logoUrl: string | null;
}

/** What a mail says. Every value is plain text. */
export interface Letter {
  to: string;
  /** The language that it is written in, which its frame follows. The default is English. */
  language?: LanguageCode;
  /** The company on whose behalf it goes out. Its name and logo take the place of the site's. */
  company?: LetterCompany;
  subject: string;
  heading: string;
  paragraphs: string[];
  code?: string;
  /** Someone is waiting at their screen for this mail. A mail with a code always counts as urgent. */
  isUrgent?: boolean;
  /** A list of links, such as jobs. */
  items?: { title: string; detail: string; url: string }[];
  action?: { label: string; url: string };
  footnote?: string;
  /** Takes a one-click POST (RFC 8058). */
  unsubscribeUrl?: string;
  /** The application that it is about. It is dropped if that is erased, and its bounce is shown there. */
  about?: { applicationId: string; isToApplicant?: boolean };
  replyTo?: string;
  /** Where bounces go. */
  returnPath?: string;
  /** The chat message that it carries. A person wrote it, so it is not marked as automatic. */
  messageId?: string;
  attachments?: { id: string; name: string; contentType: string }[];
  calendar?: { method: 'REQUEST' | 'CANCEL'; content: string };
}

export function letterText(
  { language, company, heading, paragraphs, code, items = [], action, footnote, unsubscribeUrl }: Letter,
  site: Brand,
): string {
  const { words } = mailLanguage(language);
  return [
    heading,
    ...paragraphs,
    code,
    ...items.map(({ title, detail, url }) => `${title}\n${detail}\n${url}`),
    action && words.labelled(action.label, action.url),
    footnote,
    unsubscribeUrl && words.labelled(words.unsubscribe, unsubscribeUrl),
    company && words.sentFor(site.name, company.name),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Tables and inline styles, because mail programs drop most other layout. */
export function letterHtml(letter: Letter, site: Brand): string {
  const {
    language = 'en',
    company,
    subject,
    heading,
    paragraphs,
    code,
    items = [],
    action,
    footnote,
    unsubscribeUrl,
  } = letter;
  const { words } = mailLanguage(language);
  const { accent } = site;
  const { name, logoUrl } = company ?? site;
  const small = 'margin:16px 0 0;font-size:13px;color:#5b6470';
  return markup`<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
<body style="margin:0;padding:24px 12px;background:#f5f6f8;color:#191d24;font:15px/1.55 system-ui,-apple-system,'Segoe UI',Arial,sans-serif">
<table role="presentation" align="center" style="width:100%;max-width:520px;border-collapse:collapse">
<tr><td style="padding:0 4px 12px;font-size:17px;font-weight:700;overflow-wrap:anywhere;color:${company ? '#191d24' : accent}">${logoUrl && markup`<img src="${logoUrl}" alt="" height="28" style="max-width:160px;object-fit:contain;margin-right:8px;vertical-align:middle">`}${name}</td></tr>
<tr><td><div style="padding:28px;background:#fff;border:1px solid #e1e4e9;border-radius:10px;overflow-wrap:anywhere">
<h1 style="margin:0 0 14px;font-size:20px;line-height:1.3">${heading}</h1>
${paragraphs.map((paragraph) => markup`<p style="margin:0 0 14px;white-space:pre-line">${paragraph}</p>`)}
${code && markup`<p style="margin:18px 0;padding:14px;background:#f5f6f8;border-radius:8px;font:700 30px/1 ui-monospace,Menlo,Consolas,monospace;letter-spacing:6px;text-align:center">${code}</p>`}
${items.map(({ title, detail, url }) => markup`<p style="margin:0;padding:10px 0;border-top:1px solid #e1e4e9"><a href="${url}" style="color:${accent};font-weight:600">${title}</a><br>${detail}</p>`)}
${action && markup`<p style="margin:20px 0 0"><a href="${action.url}" style="display:inline-block;padding:10px 18px;background:${accent};border-radius:8px;color:#fff;font-weight:600;text-decoration:none">${action.label}</a></p>`}
${footnote && markup`<p style="${small}">${footnote}</p>`}
${unsubscribeUrl && markup`<p style="${small}"><a href="${unsubscribeUrl}" style="color:inherit">${words.unsubscribe}</a></p>`}
</div></td></tr>
${company && markup`<tr><td style="padding:12px 4px 0;font-size:13px;color:#5b6470;overflow-wrap:anywhere">${words.sentFor(site.name, company.name)}</td></tr>`}
</table>
</body>
</html>`.markup;
}

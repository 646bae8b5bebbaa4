import { numberText } from '../../../core/domain/typed-number.js';
import { escapeText } from '../../platform/html.js';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

type Value = string | number | null | undefined;

/** XML 1.0 has no way to write these, not even as references. */
function writable(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '');
}

export function escapeXml(text: string): string {
  return escapeText(writable(text)).replaceAll('"', '&quot;');
}

export function cdata(text: string): string {
  return `<![CDATA[${writable(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;
}

/** One element to a line, for each value that is stated. */
export function elements(values: Record<string, Value>, encode = escapeXml): string {
  return Object.entries(values)
    .map(([name, value]) => [name, typeof value === 'number' ? numberText(value) : value])
    .map(([name, text]) => (text ? `<${name}>${encode(text)}</${name}>\n` : ''))
    .join('');
}

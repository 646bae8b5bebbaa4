import { parentPort, workerData } from 'node:worker_threads';
import EmailReplyParser from 'email-reply-parser';
import { convert } from 'html-to-text';
import type { ReplyBody } from './read-reply.js';

/** Outlook draws a line, and then quotes without marks. */
const OUTLOOK_LINE =
  /^_{20,}\r?\n(?=(?:From|Von|De|Da|Van) ?: |[^\n:]{1,12}: [^\n]*@[^\n]*\n[^\n:]{2,20}: )/m;

const { text, html, ourSigns } = workerData as ReplyBody;
const whole = text || convert(html, { wordwrap: false });

/** After a line such as "On Monday you wrote:", the library takes the writer's own words for a quote too. */
function isQuote(content: string): boolean {
  return /^\s*>/m.test(content) || ourSigns.some((sign) => content.includes(sign));
}

// The library's visible text also drops all that follows a greeting, such as a postscript.
const [beforeLine = ''] = whole.split(OUTLOOK_LINE);
const fragments = new EmailReplyParser().read(beforeLine).getFragments();
parentPort?.postMessage(
  fragments
    .filter((fragment) => !(fragment.isQuoted() && isQuote(fragment.getContent())))
    .map((fragment) => fragment.getContent())
    .join('\n')
    .trim(),
);

import { parentPort, workerData } from 'node:worker_threads';
import EmailReplyParser from 'email-reply-parser';

/** Outlook draws a line, and then quotes without marks. */
const OUTLOOK_LINE = /^_{20,}\r?\n(?=[^\n:]{2,12}: )/m;

// The library's visible text also drops all that follows a greeting, such as a postscript.
const [beforeLine = ''] = (workerData as string).split(OUTLOOK_LINE);
const fragments = new EmailReplyParser().read(beforeLine).getFragments();
parentPort?.postMessage(
  fragments
    .filter((fragment) => !fragment.isQuoted())
    .map((fragment) => fragment.getContent())
    .join('\n')
    .trim(),
);

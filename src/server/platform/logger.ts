import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '../config.js';

export type LogDestination = DestinationStream;

export function createLogger(config: Config, destination: LogDestination = process.stderr): Logger {
  return pino(
    {
      level: config.LOG_LEVEL,
      base: null,
      serializers: {
        // A driver's error carries the values of its query, so only these fields are written.
        err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({ name, message, code, stack }),
        // Links carry signatures and tokens in their query.
        req: ({ method, url }: { method: string; url: string }) => ({ method, path: url.split('?')[0] }),
      },
    },
    destination,
  );
}

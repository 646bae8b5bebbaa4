import { resolve } from 'node:path';
import { z } from 'zod';
import { UsageError } from './usage-error.js';

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must look like ${example}` });
}

const offByDefault = z.enum(['on', 'off'], 'must be on or off').default('off');

function rate(usual: number): z.ZodType<number> {
  return z
    .string()
    .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
    .transform(Number)
    .default(usual);
}

const PORT_RULE = 'must be a whole number from 0 to 65535';

/** How many proxies stand in front of the server, or their addresses and ranges. */
const trustProxy = z.union(
  [
    z.enum(['true', 'false']).transform((value) => (value === 'true' ? 1 : 0)),
    z.string().regex(/^\d$/).transform(Number),
    z
      .string()
      .transform((list) => list.split(/\s*,\s*/))
      .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]))),
  ],
  'must be true, false, a number of proxies, or a list of addresses and ranges',
);

const stripePrice = z
  .string()
  .regex(/^(?!prod_)\S+$/, "must be a price's id, such as price_123")
  .optional();

const settings = z.object({
  HOST: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address').default('127.0.0.1'),
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65_535, PORT_RULE).default(3000),
  PUBLIC_URL: url(/^https?$/, 'https://jobs.example.com')
    .refine((value) => !URL.canParse(value) || new URL(value).pathname === '/', 'must have no path')
    .transform((value) => new URL(value).origin)
    .optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, "must be a bucket's name, such as my-uploads")
    .optional(),
  S3_ENDPOINT: url(/^https?$/, 'https://s3.example.com').optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must look like eu-west-1')
    .default('us-east-1'),
  S3_PREFIX: z
    .string()
    .regex(/^(\w[\w.-]*\/)+$/, 'must look like farhire/, with its slash')
    .default(''),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must look like Farhire <jobs@example.com>',
    )
    .optional(),
  IMAP_URL: url(/^imaps?$/, 'imaps://user:password@mail.example.com').optional(),
  // With its token, the part before the @ must stay within 64 characters.
  REPLY_ADDRESS: z
    .string()
    .toLowerCase()
    .regex(
      /^[a-z\d._-]{1,22}@[a-z\d.-]+$/,
      'must look like replies@example.com, with at most 22 characters and no + before the @',
    )
    .optional(),
  SECRET_KEY: z.string().min(32, 'must have at least 32 characters').optional(),
  ALLOW_PRIVATE_URLS: offByDefault,
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_ISSUER_URL: url(/^https?$/, 'http://localhost:8080').optional(),
  INDEED_EMAIL: z.email('must look like jobs@example.com').optional(),
  ANALYTICS_ID: z
    .string()
    .regex(/^G-[A-Z0-9]+$/, 'must look like G-ABC123')
    .optional(),
  SITE_NAME: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,40}$/u, 'must be one line of at most 40 characters')
    .default('Farhire'),
  SITE_LOGO: z
    .string()
    .regex(/\.(png|jpe?g|webp|svg)$/i, 'must be the path of a PNG, JPEG, WebP or SVG file')
    .transform((path) => resolve(path))
    .optional(),
  SITE_ACCENT: z
    .string()
    .regex(/^#?([\da-f]{3}){1,2}$/i, 'must look like #1d4ed8')
    .optional(),
  APPROVE_FIRST_JOB: offByDefault,
  APPROVE_CANDIDATE_SEARCH: offByDefault,
  ERASE_APPLICATIONS_AFTER_DAYS: z
    .string()
    .regex(/^[1-9]\d{0,3}$/, 'must be a whole number of days from 1 to 9999')
    .transform(Number)
    .optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{24,}$/, 'must have at least 24 characters, and no space')
    .optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\S+$/, 'must start with sk_ or rk_')
    .optional(),
  // It is sent to browsers, so a secret key here must stop the start.
  STRIPE_PUBLISHABLE_KEY: z
    .string()
    .regex(/^pk_\S+$/, 'must start with pk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/, 'must start with whsec_')
    .optional(),
  STRIPE_PRICE_PRO: stripePrice,
  STRIPE_PRICE_BUSINESS: stripePrice,
  STRIPE_API_URL: url(/^https?$/, 'http://127.0.0.1:12111').optional(),
  TRUST_PROXY: trustProxy.default(0),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  RATE_REQUESTS: rate(1200),
  RATE_SIGN_IN_MAILS: rate(600),
  RATE_WRONG_CODES: rate(300),
  RATE_WRONG_PASSWORDS: rate(100),
  RATE_ADDRESS_CHECKS: rate(20),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export const SETTING_NAMES: string[] = Object.keys(settings.shape);

export type Config = z.infer<typeof settings>;
export type Environment = Record<string, string | undefined>;

/** With only some of these, files would go to the local disk unnoticed. */
function requireWholeS3(config: Config, check: z.RefinementCtx): void {
  const needed = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;
  if (!config.S3_ENDPOINT && !needed.some((name) => config[name])) return;
  for (const name of needed.filter((each) => !config[each]))
    check.addIssue({ code: 'custom', path: [name], message: 'must be set to keep files in S3' });
}

/** With only some of these, payments would be taken and grant nothing, or every company would have Business. */
function requireWholeStripe(config: Config, check: z.RefinementCtx): void {
  const needed = [
    'STRIPE_SECRET_KEY',
    'STRIPE_PUBLISHABLE_KEY',
    'STRIPE_WEBHOOK_SECRET',
    'STRIPE_PRICE_PRO',
    'STRIPE_PRICE_BUSINESS',
  ] as const;
  if (!needed.some((name) => config[name])) return;
  for (const name of needed.filter((each) => !config[each]))
    check.addIssue({ code: 'custom', path: [name], message: 'must be set to take payments' });
  if (config.STRIPE_PRICE_PRO && config.STRIPE_PRICE_PRO === config.STRIPE_PRICE_BUSINESS)
    check.addIssue({
      code: 'custom',
      path: ['STRIPE_PRICE_BUSINESS'],
      message: 'must differ from STRIPE_PRICE_PRO',
    });
}

/** With only one of these, replies would go to a mailbox that nobody reads. */
function requireWholeMailbox({ IMAP_URL, REPLY_ADDRESS }: Config, check: z.RefinementCtx): void {
  if (!IMAP_URL === !REPLY_ADDRESS) return;
  check.addIssue({
    code: 'custom',
    path: [IMAP_URL ? 'REPLY_ADDRESS' : 'IMAP_URL'],
    message: 'must be set to read replies by mail',
  });
}

/** The error names each wrong setting and never its value, which may be a secret. */
export function readConfig(environment: Environment): Config {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const result = settings
    .superRefine(requireWholeS3)
    .superRefine(requireWholeStripe)
    .superRefine(requireWholeMailbox)
    .safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new UsageError(
    result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
  );
}

export function localUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return new URL(`http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`).origin;
}

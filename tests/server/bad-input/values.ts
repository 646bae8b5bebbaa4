import fc from 'fast-check';

/** `FUZZ_SEED=7 FUZZ_RUNS=500` looks further than the short form does. */
export const FUZZ = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 10),
};
export const FUZZ_TIMEOUT_MS = 90_000 + FUZZ.numRuns * 2000;

const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\u0001', '\ud800', 'a\udfff', '\r\nBcc: x', '\u200b', '\u202e', '\uffff', '😀'],
  ...['%', '_', '\\', "'", '"', '*', '(', '-', ':', '&|!', '$&', '{job}', '<', '<a href="', '../', '%ff'],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '1e999', '9'.repeat(400), '0.5'],
  ...['0000-01-01', '9999-12-31', '2026-02-30', '0000-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59'],
  ...['00000000-0000-0000-0000-000000000000', 'Pacific/Kiritimati', '24:00', 'AQ', 'XXX'],
];

/** Never a URL, because some calls fetch the one that they are given. */
export const oddText = fc
  .oneof(
    { weight: 4, arbitrary: fc.constantFrom(...ODD_TEXTS) },
    fc.string({ unit: fc.constantFrom(...ODD_TEXTS), maxLength: 4 }),
    fc.string({ unit: 'binary' }),
  )
  .filter((text) => !URL.canParse(text));

const DEPTH = 50_000;

/** As JSON text, since `JSON.stringify` can write neither such numbers nor such depth. */
export const DEEP = ['['.repeat(DEPTH) + ']'.repeat(DEPTH), '{"a":'.repeat(DEPTH) + '1' + '}'.repeat(DEPTH)];
const NUMBERS = [
  '0',
  '-0',
  '-1',
  '0.5',
  '1e-320',
  '2147483648',
  '9007199254740991',
  '1e21',
  '1e308',
  '1e999',
];
const OTHER_TYPES = ['null', 'true', '[]', '{}', '[null]', '[[]]', '{"__proto__":{}}', '{"toString":1}'];

/** One of each kind, for where there are no fields to choose by. */
export const EACH_KIND = ['true', '[]', '{}', '"a\\u0000b"', '"a\\ud800b"', '1e999', ...DEEP];

export const oddJson = fc.oneof(
  { weight: 3, arbitrary: oddText.map((text) => JSON.stringify(text)) },
  fc.constantFrom(...NUMBERS, ...DEEP),
  fc.constantFrom(...OTHER_TYPES),
  fc.dictionary(oddText, oddText, { maxKeys: 2 }).map((object) => JSON.stringify(object)),
);

/** Text that fills a field: characters that grow when normalised, or that no database can compress. */
export const longest = (length) => [
  '\ufdfa'.repeat(length),
  Array.from({ length }, (_, n) => String.fromCharCode(0x4e00 + ((n * n * 7919 + n) % 20_011))).join(''),
];

/** Unlike `encodeURIComponent`, it also sends half of a surrogate pair. */
export const inUrl = (text) =>
  Array.from(text.slice(0, 1500), (one) => (one.isWellFormed() ? encodeURIComponent(one) : '%ED%A0%80')).join(
    '',
  );

export const inHeader = (text) =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[^ -~\x80-\xff]/g, '');

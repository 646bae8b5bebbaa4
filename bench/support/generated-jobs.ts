const WORDS_PER_JOB = 700;
const VOCABULARY_SIZE = 40_000;
const SYLLABLES = [...'bcdfglmnprstv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

export const COMMONEST =
  'the and to with you team our experience work will product customers build data remote'.split(' ');
const LEVELS = ['', 'Senior ', 'Staff ', 'Junior ', 'Lead '];
const FIELDS =
  'Software Data Backend Product Sales Platform Security Marketing Support Python Mobile Finance'.split(' ');
const ROLES = 'Engineer Manager Developer Analyst Designer Specialist Director Scientist'.split(' ');
const SKILLS =
  'Python TypeScript SQL React AWS Kubernetes Go Java Rust C++ Figma Excel Salesforce Terraform Node.js'.split(
    ' ',
  );
const COUNTRIES = 'US GB DE CA BR IN PL ES NL FR MX AU JP NG'.split(' ');
const ZONES = [
  'America/New_York',
  'Europe/Berlin',
  'America/Los_Angeles',
  'Europe/London',
  'Asia/Kolkata',
  'Asia/Tokyo',
];

/** One job in a thousand holds it. */
export const RARE_WORD = 'zymurgy';

function madeUpWord(number) {
  const syllable = SYLLABLES[number % SYLLABLES.length];
  return number < SYLLABLES.length ? syllable : syllable + madeUpWord(Math.floor(number / SYLLABLES.length));
}

const VOCABULARY = [
  ...COMMONEST,
  ...Array.from({ length: VOCABULARY_SIZE }, (_, index) => madeUpWord(4000 + index)),
];

/** Gives the same jobs in every run: about 5 kB of text each, with words as unevenly used as a language's. */
export function jobGenerator(wordsPerJob = WORDS_PER_JOB) {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const skewed = (list) => list[Math.floor((list.length + 1) ** random()) - 1];
  const some = (list, count) => [...new Set(Array.from({ length: count }, () => skewed(list)))];
  const paragraph = () =>
    `<p>${Array.from({ length: wordsPerJob / 20 }, () => skewed(VOCABULARY)).join(' ')}.</p>`;

  return () => {
    const title = `${skewed(LEVELS)}${skewed(FIELDS)} ${skewed(ROLES)}`;
    const skills = some(SKILLS, 4);
    const min = 30_000 + Math.round(random() * 150) * 1000;
    const opening = `<p>${title}, using ${skills.join(', ')}. ${random() < 0.001 ? RARE_WORD : ''}</p>`;
    const hours = {
      timeZone: skewed(ZONES),
      start: skewed(['09:00', '10:00', '08:00']),
      end: '17:00',
      minOverlap: skewed([4, 3, 2, 6]),
    };
    return {
      title,
      skills,
      description: opening + Array.from({ length: 20 }, paragraph).join(''),
      companyName: `${madeUpWord(100 + Math.floor(random() * 3000))} Labs`,
      workplace: skewed(['remote', 'hybrid', 'onsite']),
      employmentType: skewed(['full-time', 'contract', 'part-time', 'internship']),
      salary:
        random() < 0.6
          ? { min, max: min + 30_000, currency: skewed(['USD', 'EUR', 'GBP']), period: 'year' }
          : null,
      hiresFrom: skewed([some(COUNTRIES, 3), 'anywhere', null]),
      hours: random() < 0.5 ? hours : null,
      postedAt: new Date(Date.now() - random() * 90 * 86_400_000).toISOString(),
    };
  };
}

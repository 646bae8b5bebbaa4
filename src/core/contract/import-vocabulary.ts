/** What a file can say about a job. They are also the columns of `farhire export --format csv`. */
export const IMPORT_FIELDS = [
  'title',
  'companyName',
  'description',
  'applyUrl',
  'location',
  'city',
  'state',
  'country',
  'hiresFrom',
  'workplace',
  'employmentType',
  'department',
  'salary',
  'salaryMin',
  'salaryMax',
  'salaryCurrency',
  'salaryPeriod',
  'skills',
  'postedAt',
  'closesOn',
  'status',
  'id',
  'externalId',
  'version',
  'timeZone',
  'hours',
  'questions',
  'replyWithinDays',
] as const;

export const IMPORT_FORMATS = [
  'greenhouse',
  'lever',
  'ashby',
  'workable',
  'recruitee',
  'personio',
  'teamtailor',
  'smartrecruiters',
  'bamboohr',
  'workday',
  'json-ld',
  'json',
  'rss',
  'atom',
  'indeed',
  'csv',
  'xlsx',
] as const;

export const APPLY_CHOICES = ['link', 'here'] as const;
export const DATE_ORDERS = ['dmy', 'mdy'] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];
export type ImportFormat = (typeof IMPORT_FORMATS)[number];
export type ApplyChoice = (typeof APPLY_CHOICES)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];

export const FORMAT_NAMES: Record<ImportFormat, string> = {
  greenhouse: 'Greenhouse',
  lever: 'Lever',
  ashby: 'Ashby',
  workable: 'Workable',
  recruitee: 'Recruitee',
  personio: 'Personio',
  teamtailor: 'Teamtailor',
  smartrecruiters: 'SmartRecruiters',
  bamboohr: 'BambooHR',
  workday: 'Workday',
  'json-ld': 'JobPosting JSON-LD',
  json: 'JSON',
  rss: 'RSS',
  atom: 'Atom',
  indeed: 'Indeed-style XML',
  csv: 'CSV',
  xlsx: 'Excel',
};

export const MAX_IMPORT_COLUMNS = 500;

/** In a report's warning, the other rows that have it are named behind these words. */
export const SAME_GOES_FOR = ' The same goes for ';

export interface EntryInput {
  key: string;
  label: string;
  kind?: 'month' | 'long' | 'link';
  hint?: string;
  placeholder?: string;
}

export interface EntryKind {
  noun: string;
  inputs: EntryInput[];
}

const START: EntryInput = { key: 'startDate', label: 'Start', kind: 'month' };
const END: EntryInput = {
  key: 'endDate',
  label: 'End',
  kind: 'month',
  hint: 'Leave it empty while it goes on.',
};
const DESCRIPTION: EntryInput = { key: 'description', label: 'Description', kind: 'long' };

/** The lists of a profile, by their names in an update. */
export type ListName = 'work' | 'education' | 'languages' | 'links' | 'newProjects';

export const ENTRY_KINDS: Record<ListName, EntryKind> = {
  work: {
    noun: 'position',
    inputs: [{ key: 'title', label: 'Title' }, { key: 'company', label: 'Company' }, START, END, DESCRIPTION],
  },
  education: {
    noun: 'school',
    inputs: [
      { key: 'school', label: 'School' },
      { key: 'degree', label: 'Degree' },
      START,
      END,
      { key: 'field', label: 'Field of study' },
    ],
  },
  languages: {
    noun: 'language',
    inputs: [
      { key: 'name', label: 'Language' },
      { key: 'level', label: 'Level', placeholder: 'Native, fluent, B2...' },
    ],
  },
  links: {
    noun: 'link',
    inputs: [
      { key: 'url', label: 'Address', kind: 'link' },
      { key: 'label', label: 'Label', placeholder: 'Portfolio, GitHub...' },
    ],
  },
  newProjects: {
    noun: 'project',
    inputs: [
      { key: 'title', label: 'Title' },
      { key: 'link', label: 'Link', kind: 'link' },
      START,
      END,
      DESCRIPTION,
    ],
  },
};

/** An entry as a form holds it: text alone, empty where nothing is stated. */
export type EntryValues = Record<string, string>;

export function entryValues(name: ListName, entry: object = {}): EntryValues {
  const stated = entry as Record<string, string | null | undefined>;
  return Object.fromEntries(ENTRY_KINDS[name].inputs.map(({ key }) => [key, stated[key] ?? '']));
}

export function isBlank(entry: EntryValues): boolean {
  return Object.values(entry).every((text) => !text.trim());
}

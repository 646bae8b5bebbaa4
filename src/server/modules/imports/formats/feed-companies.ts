import type { PostingValues } from '../posting.js';
import { workplaceIn } from '../values/workplace.js';

export interface FeedItem {
  values: PostingValues;
  /** From `dc:creator` or `author`. */
  author: string | undefined;
}

const ROLE = /\b(?:engineer|developer|manager|designer|analyst|lead|director|specialist|intern|hiring)\b/i;
const LABEL = /^(?:(?:jobs?|urgent|new|remote|senior|junior|vacancy|opening|position|role)\b\W*)+$/i;
/** Feeds without a company element put it in the title. */
const TITLE_FORMS = [
  /^(?<companyName>.{1,80}?): (?<title>.+)$/s,
  /^(?<title>.{1,200}) (?:at|@) (?<companyName>.{1,120})$/s,
];

/** Jobspresso puts the company and the place into the author. */
const AUTHOR_WITH_PLACE = /^(.{1,200}?)<br ?\/?>⚲(?:&nbsp;|\s)*(.{1,500})$/;

/** Takes the place out of `Acme (Oslo) (allows remote)`, and leaves `Acme (YC W20)` whole. */
function split(form: RegExp, { title: whole = '', location, workplace }: PostingValues): PostingValues {
  const { title, companyName } = form.exec(whole)?.groups ?? {};
  if (!title || !companyName) return {};
  const name = companyName.replace(/ \(([^()]*)\)/g, (aside, text: string) => {
    if (workplaceIn(text)) workplace ??= text;
    return !text || text === location || workplaceIn(text) ? '' : aside;
  });
  return { title, companyName: name, workplace };
}

/** How a feed names the company of an item that has no element for it, judged by its first items. */
export function companyFinder(sample: FeedItem[]): (item: FeedItem) => PostingValues {
  const unnamed = sample.filter(({ values }) => values.title && !values.companyName);
  // A form counts only when two titles in three have it, so that one "Engineer: Payments" loses nothing.
  const form = TITLE_FORMS.find((one) => {
    const names = unnamed.flatMap(({ values }) => split(one, values).companyName ?? []);
    const fitting = names.filter((name) => !ROLE.test(name) && !LABEL.test(name));
    return fitting.length > 0 && 3 * fitting.length >= 2 * unnamed.length;
  });
  // A site's few editors write many items each, and companies one or two.
  const authors = new Set(unnamed.flatMap(({ author }) => author ?? []));
  const areCompanies = authors.size > Math.max(1, unnamed.length / 2);

  return ({ values, author }) => {
    if (values.companyName) return {};
    const [, companyName, place] = AUTHOR_WITH_PLACE.exec(author ?? '') ?? [];
    if (companyName) return { companyName, location: values.location ?? place };
    if (form) return split(form, values);
    return areCompanies && !author?.includes('@') ? { companyName: author } : {};
  };
}

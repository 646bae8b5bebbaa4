import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import type { Workplace } from '../../../../core/contract/vocabulary.js';
import { isCountryCode } from '../../../../core/domain/countries.js';
import { type Posting, quoted } from '../posting.js';
import { countryName } from './country-names.js';
import { countryIn, hiresFromIn } from './places.js';
import { folded, oneLine } from './text.js';
import { workplaceIn, yesOrNo } from './workplace.js';

const MAX_LOCATION_LENGTH = 500;
const ONLY_WORKPLACE = /^(?:100 |fully |full )?(?:remote|hybrid|on ?site)$/;
/** Boards that list only remote jobs, and so have no field that says it. */
const REMOTE_BOARD =
  /^https?:\/\/(?:www\.)?(?:(?:weworkremotely|remotive|remoteok|jobicy|workingnomads)\.(?:com|io)|himalayas\.app|jobspresso\.co)\//i;

export interface Whereabouts {
  location: string | null;
  workplace: Workplace | null;
  hiresFrom: HiresFrom | null;
  /** Where the job is, which may not be where it hires from. */
  country: string | undefined;
}

/** From `Engineer (Remote)` or `Engineer - Remote, US`, but not from `Remote Sensing Analyst` or `Hybrid Cloud Lead`. */
function workplaceOfTitle(title: string): Workplace | null {
  const asides = title.split(/[()[\],/|:]|\s[-–—]\s/).filter((part) => workplaceIn(part));
  const telling = asides.filter((part) => ONLY_WORKPLACE.test(folded(part)) || hiresFromIn(part));
  return workplaceIn(telling.join(' '));
}

function workplaceOf(values: Posting, location: string): Workplace | null {
  const { workplace = '', title = '', employmentType = '', usualWorkplace = '', applyUrl = '' } = values;
  const flag = yesOrNo(workplace);
  const given = flag || /^full(?:y)?$/i.test(workplace) ? 'remote' : workplaceIn(workplace);
  const hints = [
    workplaceIn(location),
    workplaceOfTitle(title),
    workplaceIn(employmentType),
    workplaceIn(usualWorkplace),
    REMOTE_BOARD.test(applyUrl) ? ('remote' as const) : null,
  ];
  const first = given ?? hints.find(Boolean) ?? null;
  if (first !== 'remote') return first;
  // Sources flag hybrid jobs as remote too.
  if (hints.includes('hybrid')) return 'hybrid';
  return flag === false ? null : first;
}

function addressOf({ city, state, country = '' }: Posting): string {
  // A code says little on its own.
  if (!city && !state && isCountryCode(country)) return countryName(country);
  return [...new Set([city, state, country])].filter(Boolean).join(', ');
}

function shortened(location: string): string {
  if (location.length <= MAX_LOCATION_LENGTH) return location;
  return `${location.slice(0, MAX_LOCATION_LENGTH - 1).replace(/[\s,;|]+\S*$|\p{Surrogate}$/u, '')}…`;
}

function hiresFromOf(
  { hiresFrom, country, city, state, location: given }: Posting,
  location: string,
): HiresFrom | null {
  if (hiresFrom) return hiresFromIn(hiresFrom, { codesAreCountries: true, townsCount: true });
  const place = given ?? city ?? state;
  if (country && (!place || folded(place) === 'remote'))
    return hiresFromIn(country, { codesAreCountries: true });
  // In "Boise, ID or Remote" the town is the other choice, and tells nothing of the remote one.
  const isChoice = location.split(/[|;]| or /).some((one) => ONLY_WORKPLACE.test(folded(one)));
  return hiresFromIn(location, { townsCount: !isChoice && workplaceIn(location) === 'remote' });
}

export function whereaboutsOf(values: Posting, warn: (text: string) => void): Whereabouts {
  const address = addressOf(values);
  const location = oneLine(values.location?.replace(/[\r\n]+/g, '; ') ?? address).replace(/, ?(?=,|$)/g, '');
  const workplace = workplaceOf(values, location || (values.hiresFrom ?? ''));
  const country = (values.country ? countryIn(values.country, true) : undefined) ?? countryIn(location);

  const hiresFrom = hiresFromOf(values, location);
  if (values.hiresFrom && !hiresFrom && !ONLY_WORKPLACE.test(folded(values.hiresFrom)))
    warn(
      `${quoted(values.hiresFrom)} is not a clear list of countries, so where the job hires from is left out.`,
    );
  return { location: shortened(location) || null, workplace, hiresFrom, country };
}

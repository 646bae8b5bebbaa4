import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import type { Workplace } from '../../../../core/contract/vocabulary.js';
import { type PostingValues, quoted } from '../posting.js';
import { countryIn, hiresFromIn } from './places.js';
import { folded, oneLine } from './text.js';
import { workplaceIn, yesOrNo } from './workplace.js';

const MAX_LOCATION_LENGTH = 500;
const ONLY_WORKPLACE = /^(?:100 |fully |full )?(?:remote|hybrid|on ?site)$/;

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

function workplaceOf(values: PostingValues, location: string): Workplace | null {
  const { workplace = '', title = '', employmentType = '' } = values;
  const flag = yesOrNo(workplace);
  const given = flag ? 'remote' : workplaceIn(workplace);
  const hinted = workplaceIn(location) ?? workplaceOfTitle(title) ?? workplaceIn(employmentType);
  // Sources flag hybrid jobs as remote too.
  if (given === 'remote' && hinted === 'hybrid') return 'hybrid';
  return given ?? (flag === false && hinted === 'remote' ? null : hinted);
}

function shortened(location: string): string {
  if (location.length <= MAX_LOCATION_LENGTH) return location;
  return `${location.slice(0, MAX_LOCATION_LENGTH - 1).replace(/[\s,;|]+\S*$|\p{Surrogate}$/u, '')}…`;
}

export function whereaboutsOf(values: PostingValues, warn: (text: string) => void): Whereabouts {
  const address = [...new Set([values.city, values.state, values.country])].filter(Boolean).join(', ');
  const location = oneLine(values.location?.replace(/\s*\n/g, '; ') ?? address);
  const workplace = workplaceOf(values, location || (values.hiresFrom ?? ''));
  const country = (values.country ? countryIn(values.country, true) : undefined) ?? countryIn(location);

  const isCountryColumn = !values.location && !values.city && !values.state;
  const hiresFrom = values.hiresFrom
    ? hiresFromIn(values.hiresFrom, { codesAreCountries: true, townsCount: true })
    : hiresFromIn(location, {
        codesAreCountries: isCountryColumn,
        townsCount: workplaceIn(location) === 'remote',
      });
  if (values.hiresFrom && !hiresFrom && !ONLY_WORKPLACE.test(folded(values.hiresFrom)))
    warn(
      `${quoted(values.hiresFrom)} is not a clear list of countries, so where the job hires from is left out.`,
    );
  return { location: shortened(location) || null, workplace, hiresFrom, country };
}

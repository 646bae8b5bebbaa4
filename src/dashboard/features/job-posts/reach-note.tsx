import { useSignals } from '@preact/signals-react/runtime';
import { Radar } from 'lucide';
import { type ReactElement, useCallback, useState } from 'react';
import type { Input, Reply } from '../../../core/contract/route.js';
import { measureReach } from '../../../core/contract/routes/search.js';
import { withChange } from '../../../core/domain/reach.js';
import { formatCountries } from '../../../core/messages/job-format.js';
import { Button } from '../../../ui/primitives/button.js';
import { useDebounced } from '../../../ui/primitives/debounce.js';
import { Icon } from '../../../ui/primitives/icon.js';
import type { FormState } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { css } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, radius, space, tint } from '../../../ui/styles/tokens.js';
import { api, useUser } from '../../app/session.js';
import { contentOf, type JobValues } from './job-values.js';

const note = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  gap: space(3),
  padding: space(3, 4),
  borderRadius: radius,
  background: tint(color.accent, 7),
  '&>svg': { marginTop: space(0.5), color: color.accent },
});

type Reach = Reply<'measureReach'>;

function changeInWords({ change, country = '' }: NonNullable<Reach['best']>): string {
  if (change === 'country') return `Hiring from ${formatCountries([country], 'en')} too`;
  return change === 'less-overlap' ? 'One hour less overlap' : `One hour ${change}`;
}

/** How many people could take the job as the form stands, and the one change that would add most. */
export function ReachNote({ form }: { form: FormState<JobValues> }): ReactElement | null {
  useSignals();
  const { hiresFrom, hours } = contentOf(form.values.value);
  const maySearch = useUser().company?.access === 'admin';
  const wanted = maySearch && hiresFrom?.length ? JSON.stringify({ hiresFrom, hours }) : '';
  const asked = useDebounced(wanted);
  const { data, error } = useRequest(
    useCallback(
      async (signal) =>
        asked ? api.call(measureReach, JSON.parse(asked) as Input<'measureReach'>, { signal }) : null,
      [asked],
    ),
  );
  // The last figures stay while the next are counted, so that the form does not jump.
  const [shown, setShown] = useState(data);
  if (data !== undefined && data !== shown) setShown(data);
  if (!shown || !hiresFrom || error) return null;

  const { candidates, subscribers, best } = shown;
  const total = (candidates ?? 0) + subscribers;
  // On a marketplace where nobody can be found yet, a zero says nothing of the job.
  if (total === 0 && !best) return null;
  const isCurrent = data !== undefined && asked === wanted;

  function apply(): void {
    if (!best || !hiresFrom || !isCurrent) return;
    const changed = withChange({ hiresFrom, hours }, best);
    if (Array.isArray(changed.hiresFrom)) form.set({ countries: changed.hiresFrom });
    if (changed.hours)
      form.set({
        start: changed.hours.start,
        end: changed.hours.end,
        minOverlap: String(changed.hours.minOverlap),
      });
  }

  return (
    <div className={note} role="status" aria-busy={!isCurrent}>
      <Icon of={Radar} size={20} />
      <div className={row(2, 'space-between')}>
        <div>
          <strong>
            {total.toLocaleString('en')} {total === 1 ? 'person' : 'people'} could take it
          </strong>
          <p className={caption}>
            {[
              candidates !== null && `${candidates.toLocaleString('en')} whom you can find in search`,
              subscribers > 0 &&
                `${subscribers.toLocaleString('en')} who asked to be told when you hire where they are`,
            ]
              .filter(Boolean)
              .join(', and ')}
          </p>
        </div>
        {best && (
          <Button
            isSmall
            onClick={apply}
          >{`${changeInWords(best)} adds ${best.adds.toLocaleString('en')}`}</Button>
        )}
      </div>
    </div>
  );
}

import { useSignals } from '@preact/signals-react/runtime';
import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import { MAX_DEPARTMENT_LENGTH, MAX_TITLE_LENGTH } from '../../../core/contract/limits.js';
import { Checkbox, RadioGroup } from '../../../ui/primitives/choices.js';
import { Skeleton } from '../../../ui/primitives/load-states.js';
import { timeZoneOptions } from '../../../ui/primitives/place-options.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TagField } from '../../../ui/primitives/tag-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import type { BoundField, FormState } from '../../../ui/primitives/use-form.js';
import { columns } from '../../../ui/styles/layout.js';
import { CountriesField } from '../../components/forms/countries-field.js';
import { PayFields, WorkFields } from '../../components/forms/job-term-fields.js';
import { Section } from '../../components/layout/page.js';
import type { JobValues } from './job-values.js';
import { ReachNote } from './reach-note.js';

const DescriptionEditor = lazy(async () => ({
  default: (await import('../../components/forms/description-editor.js')).DescriptionEditor,
}));

const PLACES = [
  { value: 'anywhere', label: 'Anywhere' },
  { value: 'countries', label: 'Some countries' },
  { value: 'not-stated', label: 'Not stated' },
] as const;

export interface SectionProps {
  form: FormState<JobValues>;
}

function ZoneField(props: BoundField<string> & { label: string }): ReactElement {
  return <SelectField {...props} options={useMemo(() => timeZoneOptions(props.value), [props.value])} />;
}

export function RoleSection({ form }: SectionProps): ReactElement {
  useSignals();
  return (
    <Section title="The role">
      <TextField {...form.field('title')} label="Job title" maxLength={MAX_TITLE_LENGTH} autoComplete="off" />
      <Suspense fallback={<Skeleton rows={4} />}>
        <DescriptionEditor {...form.field('description')} />
      </Suspense>
      <div className={columns(300)}>
        <WorkFields field={form.field} />
        <TextField {...form.field('location')} label="Location" isOptional />
        <TextField
          {...form.field('department')}
          label="Department"
          maxLength={MAX_DEPARTMENT_LENGTH}
          isOptional
        />
      </div>
      <TagField
        {...form.field('skills')}
        label="Skills"
        isOptional
        hint="Press Enter or type a comma after each."
      />
    </Section>
  );
}

export function GeneralSection({ form }: SectionProps): ReactElement {
  useSignals();
  return (
    <Section
      title="The invitation"
      description="The job board on your own site offers it below the list. It is in no search or feed, and does not count towards your plan."
    >
      <TextField {...form.field('title')} label="Title" maxLength={MAX_TITLE_LENGTH} autoComplete="off" />
      <Suspense fallback={<Skeleton rows={4} />}>
        <DescriptionEditor {...form.field('description')} />
      </Suspense>
    </Section>
  );
}

export function PlaceSection({ form }: SectionProps): ReactElement {
  useSignals();
  const { places, hasHours } = form.values.value;
  return (
    <Section
      title="Who can take it"
      description="People see at once whether they fit, and why. Nobody is turned away by it."
    >
      <RadioGroup {...form.field('places')} label="Hires from" options={PLACES} isInline />
      {places === 'countries' && (
        <CountriesField {...form.field('countries', 'hiresFrom')} label="Countries" />
      )}
      <Checkbox {...form.field('hasHours')} label="The team keeps set hours" />
      {hasHours && (
        <div className={columns(300)}>
          <ZoneField {...form.field('hoursZone', 'hours.timeZone')} label="Team’s time zone" />
          <TextField
            {...form.field('minOverlap', 'hours.minOverlap')}
            label="Hours of overlap needed"
            inputMode="decimal"
          />
          <TextField {...form.field('start', 'hours.start')} label="Day starts" type="time" />
          <TextField {...form.field('end', 'hours.end')} label="Day ends" type="time" />
        </div>
      )}
      <ReachNote form={form} />
    </Section>
  );
}

export function PaySection({ form }: SectionProps): ReactElement {
  return (
    <Section title="Pay" description="Give either end or both. Left empty, it shows as not stated.">
      <PayFields field={form.field} />
    </Section>
  );
}

export function ApplyingSection({ form }: SectionProps): ReactElement {
  useSignals();
  return (
    <Section title="Applying">
      <div className={columns(300)}>
        <TextField
          {...form.field('closesOn')}
          label="Closing day"
          type="date"
          isOptional
          hint="The job is open through this whole day."
        />
        <ZoneField {...form.field('timeZone')} label="Time zone of that day" />
        <TextField
          {...form.field('replyWithinDays')}
          label="Days within which you reply"
          inputMode="numeric"
          hint="Applicants see this promise, and we remind you of it. Leave it empty to promise no day."
        />
        <TextField
          {...form.field('applyUrl')}
          label="Outside application link"
          type="url"
          placeholder="https://"
          isOptional
          hint="People then apply there, and not here."
        />
      </div>
      <Checkbox
        {...form.field('isUnlisted')}
        label="Open by link only"
        hint="No search, board, feed or sitemap lists the job."
      />
    </Section>
  );
}

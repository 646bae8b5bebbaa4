import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { SALARY_PERIODS } from '../../../core/contract/vocabulary.js';
import { amountError } from '../../../core/domain/typed-number.js';
import { Button } from '../../../ui/primitives/button.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TagField } from '../../../ui/primitives/tag-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { columns, row, stack } from '../../../ui/styles/layout.js';
import { CountriesField } from '../../components/forms/countries-field.js';
import { CURRENCY_OPTIONS } from '../../components/forms/pay-options.js';
import { countFilters, type Filters, filtersOfJob, NO_FILTERS, type TeamHours } from './filters.js';

const MAX_SUGGESTED_SKILLS = 6;
const OVERLAPS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const PERIODS = SALARY_PERIODS.map((value) => ({ value, label: `per ${value}` }));

interface FilterFieldsProps {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
  job: JobSummary | undefined;
  teamHours: TeamHours;
  /** The skills most often found among the results. */
  commonSkills: string[];
}

export function FilterFields({
  filters,
  onChange,
  job,
  teamHours,
  commonSkills,
}: FilterFieldsProps): ReactElement {
  const { skill, country, overlap, pay, currency, per, contractor } = filters;
  const ofJob = job ? filtersOfJob(job) : {};
  const chosen = new Set(skill.map((name) => name.toLowerCase()));
  const suggested = (job?.skills.length ? job.skills : commonSkills).filter(
    (name) => !chosen.has(name.toLowerCase()),
  );
  const overlaps = [...new Set([...OVERLAPS, overlap])].filter(Boolean).sort((a, b) => Number(a) - Number(b));

  return (
    <>
      {Object.keys(ofJob).length > 0 && (
        <Button variant="secondary" onClick={() => onChange(ofJob)}>
          Match place and hours
        </Button>
      )}
      <div className={stack(2)}>
        <TagField
          name="skills"
          label="Skills"
          placeholder="Add a skill"
          value={skill}
          onChange={(skills) => onChange({ skill: skills })}
        />
        {suggested.length > 0 && (
          <div className={row(1.5)}>
            {suggested.slice(0, MAX_SUGGESTED_SKILLS).map((name) => (
              <Button
                key={name}
                isSmall
                icon={Plus}
                label={`Add ${name}`}
                onClick={() => onChange({ skill: [...skill, name] })}
              >
                {name}
              </Button>
            ))}
          </div>
        )}
      </div>
      <CountriesField
        name="country"
        label="Country"
        value={country}
        onChange={(codes) => onChange({ country: codes })}
      />
      <SelectField
        label="Shared hours"
        hint={`With ${job?.hours ? 'the team’s' : 'your'} day, ${teamHours.start}–${teamHours.end} ${teamHours.timeZone.replaceAll('_', ' ')}`}
        emptyLabel="Any"
        options={overlaps.map((value) => ({ value, label: `At least ${value}` }))}
        value={overlap}
        onChange={(hours) => onChange({ overlap: hours })}
      />
      <div className={stack(2)}>
        <TextField
          label="Expected pay, at most"
          inputMode="decimal"
          error={amountError(pay)}
          value={pay}
          onChange={(typed) => onChange({ pay: typed })}
        />
        <div className={columns(90, 2)}>
          <SelectField
            label="Currency"
            hidesLabel
            options={CURRENCY_OPTIONS}
            value={currency}
            onChange={(code) => onChange({ currency: code })}
          />
          <SelectField
            label="Period"
            hidesLabel
            options={PERIODS}
            value={per}
            onChange={(period) => onChange({ per: period })}
          />
        </div>
      </div>
      <Checkbox
        label="Contractors only"
        value={contractor}
        onChange={(isOn) => onChange({ contractor: isOn })}
      />
      {countFilters(filters) > 0 && (
        <Button onClick={() => onChange({ ...NO_FILTERS, q: filters.q })}>Clear filters</Button>
      )}
    </>
  );
}

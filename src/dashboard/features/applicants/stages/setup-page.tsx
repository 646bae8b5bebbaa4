import { type ReactElement, useCallback, useRef } from 'react';
import { Link } from 'react-router';
import type { TeamRole } from '../../../../core/contract/hiring-vocabulary.js';
import {
  getJobSetup,
  getStageTemplate,
  saveStageTemplate,
  setJobStages,
  setJobTeam,
} from '../../../../core/contract/routes/pipeline.js';
import type { Job } from '../../../../core/contract/schemas/jobs.js';
import type { JobSetup } from '../../../../core/contract/schemas/pipeline.js';
import { EMPLOYER_PATHS } from '../../../../core/domain/paths.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { Form } from '../../../../ui/primitives/form.js';
import { LoadFailure, Skeleton } from '../../../../ui/primitives/load-states.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { dividedList, panel, row } from '../../../../ui/styles/layout.js';
import { space } from '../../../../ui/styles/tokens.js';
import { api, useIsAdmin } from '../../../app/session.js';
import { toast, toastError } from '../../../app/toasts.js';
import { DraftNotice } from '../../../components/forms/form-dialog.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { useSettledChoice } from '../../../components/forms/use-settled-choice.js';
import { counted } from '../../../components/hiring/hiring-words.js';
import { StageFields, stagesIn, stageValuesOf } from '../../../components/hiring/stage-fields.js';
import { Section } from '../../../components/layout/page.js';
import { JobFrame } from './job-frame.js';
import { useSetup } from './use-setup.js';

const NO_MOVES: Record<string, string> = {};

const ROLE_OPTIONS = [
  { value: 'manager', label: 'Manager' },
  { value: 'interviewer', label: 'Interviewer' },
] as const;

const seatRow = cx(
  row(3),
  css({
    paddingBlock: space(2),
    '&>:first-child': { flex: '1 1 140px', minWidth: 0 },
    '& select': { width: '190px' },
  }),
);

interface SetupProps {
  job: Job;
  setup: JobSetup;
  reload: () => void;
}

function StagesSection({ job: { id }, setup, reload }: SetupProps): ReactElement {
  const isAdmin = useIsAdmin();
  const form = useKeptForm(
    `stages:${id}`,
    { stages: stageValuesOf(setup.stages), moveTo: NO_MOVES, keepsTemplate: false },
    ['stages'],
  );
  const { data: template } = useRequest(
    useCallback((signal) => api.call(getStageTemplate, {}, { signal }), []),
  );
  const { stages, moveTo } = form.values.value;
  const emptied = setup.stages.filter(
    (old) => setup.counts[old.id] && !stages.some((stage) => stage.id === old.id),
  );
  const destinations = [
    ...stages.map(({ id: value, name }) => ({ value, label: name })),
    { value: 'shortlisted', label: 'Shortlisted, in no stage' },
    { value: 'new', label: 'New' },
  ];

  async function save({ keepsTemplate }: { keepsTemplate: boolean }): Promise<void> {
    const sent = stagesIn(stages);
    const chosen = Object.fromEntries(Object.entries(moveTo).filter(([, to]) => to));
    try {
      await api.call(setJobStages, { id, stages: sent, moveTo: chosen, ifVersion: setup.version });
      if (keepsTemplate) await api.call(saveStageTemplate, { stages: sent });
      form.draft.discard();
      toast.success('The stages are saved.');
    } finally {
      reload();
    }
  }

  return (
    <Section
      title="Stages"
      description="The steps between New and a decision. Candidates see their names and the days that you promise, and we remind you of each promise."
    >
      <Form
        form={form}
        onSubmit={save}
        actions={
          <div>
            <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
              Save stages
            </Button>
          </div>
        }
      >
        <DraftNotice draft={form.draft} />
        <StageFields {...form.field('stages')} errorAt={form.errorAt} template={template?.stages} />
        {emptied.map(({ id: removedId, name }) => (
          <SelectField
            key={removedId}
            label={`Where do those in ${name} go?`}
            hint={`It holds ${counted(setup.counts[removedId] ?? 0, 'applicant')}. They are not written to.`}
            emptyLabel="Choose"
            options={destinations}
            value={moveTo[removedId] ?? ''}
            error={form.errorAt(`moveTo.${removedId}`)}
            onChange={(to) => form.field('moveTo').onChange({ ...moveTo, [removedId]: to })}
          />
        ))}
        {isAdmin && stages.length > 0 && (
          <Checkbox {...form.field('keepsTemplate')} label="Start our new jobs with these stages" />
        )}
      </Form>
    </Section>
  );
}

function SeatSelect({
  name,
  role,
  isAdmin,
  onChoose,
}: {
  name: string;
  role: TeamRole | '';
  isAdmin: boolean;
  onChoose: (role: TeamRole | '') => void;
}): ReactElement {
  return (
    <SelectField
      label={`Role of ${name}`}
      hidesLabel
      emptyLabel="Not on the team"
      options={isAdmin ? ROLE_OPTIONS.slice(0, 1) : ROLE_OPTIONS}
      {...useSettledChoice(role, onChoose)}
    />
  );
}

function JobTeamSection({ job: { id }, setup, reload }: SetupProps): ReactElement {
  const isOwnAdmin = useIsAdmin();
  const saving = useRef(Promise.resolve());

  /** Each choice changes one seat of the team as it is by then, so it undoes nobody else's. */
  function seat(userId: string, role: TeamRole | ''): void {
    saving.current = saving.current
      .then(async () => {
        const { members, version } = await api.call(getJobSetup, { id });
        const others = members.filter((member) => member.userId !== userId);
        await api.call(setJobTeam, {
          id,
          members: role ? [...others, { userId, role }] : others,
          ifVersion: version,
        });
      })
      .catch(toastError)
      .finally(reload);
  }

  return (
    <Section
      title="Team"
      description="A manager does everything for this job. An interviewer sees only the résumé and answers of those whom they are asked to assess. Admins can always manage it."
    >
      <ul className={dividedList}>
        {setup.colleagues.map(({ userId, name, isAdmin }) => (
          <li key={userId} className={seatRow}>
            <p>
              <strong dir="auto">{name}</strong> {isAdmin && <Badge>Admin</Badge>}
            </p>
            <SeatSelect
              {...{ name, isAdmin }}
              role={setup.members.find((member) => member.userId === userId)?.role ?? ''}
              onChoose={(role) => seat(userId, role)}
            />
          </li>
        ))}
      </ul>
      {isOwnAdmin && (
        <p>
          <Link to={EMPLOYER_PATHS.companySettings}>Invite a colleague</Link>
        </p>
      )}
    </Section>
  );
}

function Setup({ job }: { job: Job }): ReactElement {
  const { data: setup, error, reload } = useSetup(job.id);
  if (!setup)
    return (
      <div className={panel}>
        {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={4} />}
      </div>
    );
  return (
    <>
      {/* A colleague's change starts the form afresh, and its draft then offers what was typed. */}
      <StagesSection key={JSON.stringify(setup.stages)} {...{ job, setup, reload }} />
      <JobTeamSection {...{ job, setup, reload }} />
    </>
  );
}

export function SetupPage(): ReactElement {
  return <JobFrame current="setup">{(job) => <Setup job={job} />}</JobFrame>;
}

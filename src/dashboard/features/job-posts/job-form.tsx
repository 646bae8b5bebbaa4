import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { asApiError } from '../../../core/api/api-error.js';
import { activateJob, getJob, updateJob } from '../../../core/contract/routes/jobs.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { Button } from '../../../ui/primitives/button.js';
import { Form } from '../../../ui/primitives/form.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { fieldErrors, useForm } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, hairline, space } from '../../../ui/styles/tokens.js';
import { api, useUser } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { ownTimeZone } from '../../components/forms/own-time-zone.js';
import { HOLDS } from '../../components/moderation/hold-words.js';
import { FurtherSection } from './further-section.js';
import { keepDraft, readDraft } from './job-drafts.js';
import { JobPreview } from './job-preview.js';
import { ApplyingSection, GeneralSection, PaySection, PlaceSection, RoleSection } from './job-sections.js';
import { contentOf, GENERAL_VALUES, type JobValues, problemsIn, valuesOf } from './job-values.js';
import { MergeDialog } from './merge-dialog.js';
import { changedParts, compareEdits, type Merge, partsOf } from './merge-edits.js';
import { publishJob } from './publish-job.js';
import { QuestionsSection } from './questions-section.js';

const footer = cx(
  row(2, 'end'),
  css({
    position: 'sticky',
    bottom: 0,
    zIndex: 2,
    padding: space(3, 0),
    borderTop: hairline,
    background: color.subtle,
    '& p': { marginRight: 'auto' },
    '@media (max-width:520px)': { '& p': { display: 'none' } },
    // A field that gets the focus must not come to lie under this bar, nor its label above the window.
    'html:has(&)': { scrollPaddingBlock: '48px 90px' },
  }),
);

/** Enter after a question's wording must not publish a half-written job. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement && !event.target.closest('dialog'))
    event.preventDefault();
}

export interface JobFormProps {
  draftName: string;
  /** The job that is edited or, where `isNew`, duplicated. */
  source: Job | null;
  isNew: boolean;
  /** It is the company's post for general applications. */
  isGeneral: boolean;
}

export function JobForm({ draftName, source, isNew, isGeneral }: JobFormProps): ReactElement {
  const user = useUser();
  const navigate = useNavigate();
  const ownZone = ownTimeZone(user);
  const edited = isNew ? null : source;
  const startFrom = (job: Job | null): { base: JobValues; version?: number } => ({
    base: {
      ...valuesOf(job, ownZone),
      ...(isGeneral && !job && GENERAL_VALUES),
      ...(isNew && !job?.isOpen && { closesOn: '' }),
    },
    version: job?.version,
  });

  const [restored, setRestored] = useState(() => readDraft(draftName));
  // A draft from an earlier release lacks the newer fields.
  const [{ base, version }, setStart] = useState(() =>
    restored ? { ...restored, base: { ...startFrom(source).base, ...restored.base } } : startFrom(source),
  );
  const keepsDraft = useRef(false);
  const isUnpublished = !edited || edited.isDraft;
  const form = useForm<JobValues>({ ...base, ...restored?.values });
  const [dialog, setDialog] = useState<'preview' | 'discard' | { latest: Job; merge: Merge } | null>(null);
  const close = (): void => setDialog(null);
  const values = form.values.value;
  const isChanged = changedParts(base, values).length > 0;

  useEffect(
    () => keepDraft(draftName, isChanged ? { values, base, version } : undefined),
    [draftName, isChanged, values, base, version],
  );

  async function save(sent: JobValues, onVersion = version): Promise<void> {
    const content = { ...contentOf(sent), userId: user.id };
    const problems = problemsIn(content, edited?.closesOn ?? null);
    const isDraft = isUnpublished && keepsDraft.current;
    // An imported job may have come with only a link.
    if (isDraft || (!isUnpublished && !edited.description)) delete problems.description;
    if (Object.keys(problems).length > 0) throw fieldErrors(problems);

    let job = edited
      ? (await api.call(updateJob, { ...content, id: edited.id, version: onVersion })).job
      : await publishJob(draftName, { ...content, isGeneral, isDraft });
    if (job?.isDraft && !isDraft) {
      // The changes are saved even if the plan then has no room for the job.
      setStart({ base: sent, version: job.version });
      job = (await api.call(activateJob, { jobId: job.id })).job;
    }
    keepDraft(draftName, undefined);
    if (!job) toast.info('Your earlier try had already saved this job.');
    else if (job.isDraft) toast.success('The draft is saved for your team.');
    else if (job.hold) toast.info(`Your job is saved. ${HOLDS[job.hold].meaning}`);
    else if (!isUnpublished) toast.success('Your changes are saved.');
    else toast.success(isGeneral ? 'You now take general applications.' : 'Your job is published.');
    await navigate(
      `${EMPLOYER_PATHS.jobPosts}${job?.status === 'inactive' ? `?status=${job.isDraft ? 'draft' : 'inactive'}` : ''}`,
    );
  }

  async function submit(sent: JobValues): Promise<void> {
    try {
      await save(sent);
    } catch (error) {
      if (!edited || asApiError(error).code !== 'stale_version') throw error;
      const { job: latest } = await api.call(getJob, { id: edited.id });
      const merge = compareEdits(base, sent, valuesOf(latest, ownZone));
      // Activating and deactivating make a version too, and change nothing that the form holds.
      if (merge.taken.length + merge.contested.length === 0) await save(sent, latest.version);
      else setDialog({ latest, merge });
    }
  }

  function discard(): void {
    setStart(startFrom(source));
    form.set(startFrom(source).base);
    form.errors.value = {};
    setRestored(undefined);
  }

  return (
    <div className={stack(5)} onKeyDown={ignoreEnterInFields}>
      {restored && (
        <Notice>
          <div className={row(2, 'space-between')}>
            We kept what you had not yet {edited ? 'saved' : 'published'}.
            <Button isSmall onClick={() => setDialog('discard')}>
              Discard draft
            </Button>
          </div>
        </Notice>
      )}
      <Form
        form={form}
        onSubmit={submit}
        actions={
          <div className={footer}>
            <p className={caption}>{isChanged && 'Draft kept in this browser'}</p>
            <Button onClick={() => setDialog('preview')}>Preview</Button>
            {isUnpublished && !isGeneral && (
              <Button type="submit" disabled={form.isBusy.value} onClick={() => (keepsDraft.current = true)}>
                Save draft
              </Button>
            )}
            <Button
              type="submit"
              variant="primary"
              isBusy={form.isBusy.value}
              onClick={() => (keepsDraft.current = false)}
            >
              {' '}
              {!isUnpublished ? 'Save changes' : isGeneral ? 'Publish' : 'Publish job'}
            </Button>
          </div>
        }
      >
        {isGeneral ? (
          <GeneralSection form={form} />
        ) : (
          <>
            <RoleSection form={form} />
            <PlaceSection form={form} />
            <PaySection form={form} />
          </>
        )}
        <QuestionsSection form={form} />
        <FurtherSection form={form} />
        <ApplyingSection form={form} />
      </Form>
      {dialog === 'preview' && (
        <JobPreview values={values} edited={edited} isGeneral={isGeneral} onClose={close} />
      )}
      {dialog === 'discard' && (
        <ConfirmDialog
          title="Discard this draft?"
          submitLabel="Discard"
          isDestructive
          onConfirm={discard}
          onClose={close}
        >
          What you wrote here since the last save will be lost.
        </ConfirmDialog>
      )}
      {dialog && typeof dialog === 'object' && (
        <MergeDialog
          {...dialog}
          onClose={close}
          onMerge={(parts) => {
            const start = startFrom(dialog.latest);
            setStart(start);
            form.set(partsOf(start.base, parts));
            toast.info('Both sets of changes are in the form. Look them over, and save.');
          }}
        />
      )}
    </div>
  );
}

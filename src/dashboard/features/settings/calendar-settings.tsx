import { type ReactElement, useCallback, useMemo } from 'react';
import { getCalendar, linkCalendar, renewCalendarFeed } from '../../../core/contract/routes/interviews.js';
import { updateOwnUser } from '../../../core/contract/routes/profiles.js';
import type { CalendarSettings } from '../../../core/contract/schemas/interviews.js';
import { Button } from '../../../ui/primitives/button.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { timeZoneOptions } from '../../../ui/primitives/place-options.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { columns, panel } from '../../../ui/styles/layout.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api, useUser } from '../../app/session.js';
import { toastError } from '../../app/toasts.js';
import { holdUser } from '../../components/account/save-user.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { ownTimeZone } from '../../components/forms/own-time-zone.js';
import { shortMoment } from '../../components/hiring/hiring-words.js';
import { Section } from '../../components/layout/page.js';
import { SettingsPage } from '../../components/layout/settings-page.js';
import { SavingSection } from './saving-section.js';

function WorkingHoursSection(): ReactElement {
  const user = useUser();
  const form = useForm({ timeZone: ownTimeZone(user), ...user.workingHours });
  const zones = useMemo(() => timeZoneOptions(ownTimeZone(user)), [user]);
  return (
    <SavingSection
      title="Your working hours"
      description="Candidates can book you within them, from Monday to Friday."
      form={form}
      submitLabel="Save hours"
      onSave={({ timeZone, ...workingHours }) =>
        holdUser(api.call(updateOwnUser, { timeZone, workingHours }))
      }
    >
      {!user.timeZone && (
        <Notice tone="warning">
          You have saved no time zone yet, so each job's own hours stand in for yours.
        </Notice>
      )}
      <div className={columns(160)}>
        <SelectField {...form.field('timeZone')} label="Time zone" options={zones} />
        <TextField {...form.field('start', 'workingHours.start')} label="From" type="time" />
        <TextField {...form.field('end', 'workingHours.end')} label="Until" type="time" />
      </div>
    </SavingSection>
  );
}

interface CalendarProps {
  settings: CalendarSettings;
  onChange: (settings: CalendarSettings) => void;
}

function BusyTimesSection({ settings: { linked }, onChange }: CalendarProps): ReactElement {
  const form = useForm({ url: '' });
  const unlink = (
    <Button onClick={() => void api.call(linkCalendar, { url: null }).then(onChange, toastError)}>
      Remove
    </Button>
  );
  return (
    <SavingSection
      title="Keep your busy times free"
      description="Give your calendar's secret iCal address, and nobody can book over your appointments. We keep only when you are busy."
      form={form}
      submitLabel={linked ? 'Replace calendar' : 'Link calendar'}
      otherActions={linked && unlink}
      onSave={({ url }) =>
        api
          .call(linkCalendar, { url })
          .then(onChange)
          .then(() => form.set({ url: '' }))
      }
    >
      {linked && (
        <Notice tone={linked.problem ? 'danger' : 'accent'}>
          Your calendar at {linked.host} {linked.problem ? `cannot be read. ${linked.problem}` : 'is linked.'}{' '}
          {linked.readAt && `It was last read ${shortMoment(linked.readAt)}.`}
        </Notice>
      )}
      <TextField
        {...form.field('url')}
        label="Calendar address"
        type="url"
        placeholder="https://…/basic.ics"
        autoComplete="off"
        hint="It is a secret, and is not shown again."
      />
    </SavingSection>
  );
}

function FeedSection({ settings: { feedUrl }, onChange }: CalendarProps): ReactElement {
  const renew = (close: () => void): ReactElement => (
    <ConfirmDialog
      title="Make a new address?"
      submitLabel="Make a new one"
      onConfirm={() => api.call(renewCalendarFeed, {}).then(onChange)}
      onClose={close}
    >
      The present one stops working, also in your own calendar.
    </ConfirmDialog>
  );
  return (
    <Section
      title="Your interviews as a feed"
      description="Each interview also reaches you as an invitation by mail. Whoever has this address can read them."
      actions={
        <DialogButton isSmall dialog={renew}>
          New address
        </DialogButton>
      }
    >
      <CodeBlock label="Feed address" code={feedUrl} />
    </Section>
  );
}

export function CalendarSettingsPage(): ReactElement {
  const { data, error, reload, setData } = useRequest(
    useCallback((signal) => api.call(getCalendar, {}, { signal }), []),
  );
  useLiveRefresh(['user.updated'], reload);
  return (
    <SettingsPage>
      <WorkingHoursSection />
      {data ? (
        <>
          <BusyTimesSection settings={data} onChange={setData} />
          <FeedSection settings={data} onChange={setData} />
        </>
      ) : (
        <div className={panel}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton />}
        </div>
      )}
    </SettingsPage>
  );
}

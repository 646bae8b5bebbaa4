import type { ReactElement } from 'react';
import type { Application } from '../../core/contract/schemas/applications.js';
import { ConsentLine } from '../../ui/extras/consent-line.js';
import { accountOf } from '../account/account.js';
import { onDemand } from '../on-demand.js';
import { useWidget } from '../use-widget.js';

const TrackerView = onDemand(
  async () => (await import('../../ui/extras/tracker/tracker-view.js')).TrackerView,
);

/** What only some applications have: a stage or an interview, and consent for future roles. */
export function ApplicationExtras({ application }: { application: Application }): ReactElement {
  const { session, applications } = accountOf(useWidget().client);
  const { tracker, futureRoles } = application;
  return (
    <>
      {tracker && <TrackerView tracker={tracker} api={session.api} onChange={applications.reload} />}
      {futureRoles && (
        <ConsentLine application={application} api={session.api} onChange={applications.replace} />
      )}
    </>
  );
}

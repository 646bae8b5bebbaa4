import { ChevronRight } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { Link } from 'react-router';
import { listOwnInterviews } from '../../../core/contract/routes/interviews.js';
import { listOwnScorecards } from '../../../core/contract/routes/scorecards.js';
import { personPath } from '../../../core/domain/paths.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { dividedList } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api } from '../../app/session.js';
import { shortMoment } from '../../components/hiring/hiring-words.js';
import { Section } from '../../components/layout/page.js';
import { linkLine } from './waiting.js';

/** The member's own interviews and scorecards. It is left out while there are none, unless that is all they do here. */
export function YourPart({ isAll }: { isAll: boolean }): ReactElement | null {
  const { data, reload } = useRequest(
    useCallback(
      (signal) =>
        Promise.all([
          api.call(listOwnInterviews, {}, { signal }),
          api.call(listOwnScorecards, {}, { signal }),
        ]),
      [],
    ),
  );
  useLiveRefresh(['application.updated', 'application.deleted'], reload);
  if (!data) return null;
  const [{ interviews }, { scorecards }] = data;
  const entries = [
    ...interviews.map(({ id, applicationId, candidateName, jobTitle, startsAt }) => ({
      id,
      applicationId,
      isLate: false,
      title: `Interview ${candidateName}`,
      detail: `${jobTitle} · ${startsAt && shortMoment(startsAt)}`,
    })),
    ...scorecards
      .filter(
        ({ applicationId }) => !interviews.some((interview) => interview.applicationId === applicationId),
      )
      .map(({ id, applicationId, candidateName, jobTitle, stage, isLate }) => ({
        id,
        applicationId,
        isLate,
        title: `Assess ${candidateName}`,
        detail: [jobTitle, stage?.name].filter(Boolean).join(' · '),
      })),
  ];
  if (entries.length === 0 && !isAll) return null;

  return (
    <Section title="Your interviews and scorecards">
      {entries.length === 0 && (
        <Notice tone="accent">Nothing is waiting for you. You get a mail when you are asked.</Notice>
      )}
      <ul className={dividedList}>
        {entries.map(({ id, applicationId, title, detail, isLate }) => (
          <li key={id}>
            <Link className={linkLine} to={personPath(applicationId)}>
              <div>
                <b dir="auto">{title}</b>
                <p className={caption}>{detail}</p>
              </div>
              {isLate && <Badge tone="danger">Late</Badge>}
              <Icon of={ChevronRight} />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

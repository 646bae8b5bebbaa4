import type { ReactElement } from 'react';
import { RICH_TEXT_TAGS, type RichTextNode } from '../../../core/contract/rich-text.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import { ProcessView } from '../../../ui/extras/process-view.js';
import { JobDetail } from '../../../ui/jobs/job-detail.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { stack } from '../../../ui/styles/layout.js';
import { useUser } from '../../app/session.js';
import { contentOf, type JobValues } from './job-values.js';

function nodesIn(parent: Node): RichTextNode[] {
  return [...parent.childNodes].flatMap((node): RichTextNode[] => {
    if (!(node instanceof Element)) return [node.textContent ?? ''];
    const tag = RICH_TEXT_TAGS.find((allowed) => allowed === node.localName);
    const href = node.getAttribute('href')?.match(/^(https?:\/\/|mailto:).*/i)?.[0];
    return tag ? [{ tag, href, children: nodesIn(node) }] : nodesIn(node);
  });
}

export interface JobPreviewProps {
  values: JobValues;
  edited: Job | null;
  isGeneral: boolean;
  onClose: () => void;
}

export function JobPreview({ values, edited, isGeneral, onClose }: JobPreviewProps): ReactElement {
  const { id: userId, company } = useUser();
  const { id = '', name = '', logoUrl = null } = company ?? {};
  const content = contentOf(values);
  const now = new Date().toISOString();
  const job: Job = {
    ...{
      id: '',
      slug: '',
      userId,
      externalId: null,
      isGeneral,
      replyRate: null,
      isDraft: false,
      process: null,
      version: 0,
      postedAt: now,
      updatedAt: now,
    },
    company: { id, name, logoUrl, privacyUrl: null },
    companyName: name,
    ...edited,
    ...content,
    title: content.title.trim() || 'Untitled job',
    descriptionNodes: nodesIn(new DOMParser().parseFromString(content.description, 'text/html').body),
    status: 'active',
    hold: null,
    isOpen: true,
  };
  return (
    <Dialog title="Preview" subtitle="As job seekers will see it" isWide onClose={onClose}>
      <div className={stack(5)}>
        <JobDetail job={job} heading="h2" />
        {job.process && <ProcessView process={job.process} />}
      </div>
    </Dialog>
  );
}

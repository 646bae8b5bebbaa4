import { FileText } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import type { Project } from '../../../../core/contract/schemas/profiles.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { dividedList, row, stack } from '../../../../ui/styles/layout.js';
import { muted } from '../../../../ui/styles/text.js';
import { hairline, radius, space } from '../../../../ui/styles/tokens.js';
import { type Dated, formatFileSize, formatSpan } from './format.js';
import { Facts, OutsideLink, Story } from './parts.js';

export const timeline: string = cx(
  dividedList,
  css({ '&>*+*': { marginTop: space(4), paddingTop: space(4) } }),
);

export const thumbnails: string = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(120px,1fr))',
  gap: space(2),
  '& img': {
    display: 'block',
    width: '100%',
    aspectRatio: '3/2',
    objectFit: 'cover',
    border: hairline,
    borderRadius: radius,
  },
});

const entryHead = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'start',
  gap: space(2),
});

export interface EntryProps {
  title: string;
  detail?: string | null;
  dates: Dated;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A position, a school or a project. */
export function Entry({ title, detail, dates, actions, children }: EntryProps): ReactElement {
  return (
    <li className={stack(2)}>
      <div className={entryHead}>
        <div>
          <h3 dir="auto">{title}</h3>
          <p className={muted}>{[detail, formatSpan(dates)].filter(Boolean).join(' · ')}</p>
        </div>
        {actions && <div className={row(1)}>{actions}</div>}
      </div>
      {children}
    </li>
  );
}

export function ProjectEntry({ project, actions }: { project: Project; actions?: ReactNode }): ReactElement {
  const { title, description, link, images } = project;
  return (
    <Entry title={title} dates={project} actions={actions}>
      <Story text={description} />
      {link && (
        <p>
          <OutsideLink url={link} />
        </p>
      )}
      {images.length > 0 && (
        <div className={thumbnails}>
          {images.map(({ id, url }, index) => (
            <a key={id} href={url} target="_blank" rel="noreferrer">
              <img src={url} alt={`${title}, image ${index + 1}`} loading="lazy" />
            </a>
          ))}
        </div>
      )}
    </Entry>
  );
}

export function ResumeLink({ resume }: { resume: StoredFile }): ReactElement {
  const link = (
    <>
      <a href={resume.url}>{resume.name}</a> · {formatFileSize(resume.size)}
    </>
  );
  return <Facts facts={[[FileText, link]]} />;
}

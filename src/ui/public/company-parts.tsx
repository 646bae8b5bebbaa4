import { Globe, MapPin, Users } from 'lucide';
import type { ReactElement } from 'react';
import type { Company } from '../../core/contract/schemas/company-fields.js';
import type { Video } from '../../core/contract/schemas/videos.js';
import { formatCountries } from '../../core/messages/job-format.js';
import { Icon } from '../primitives/icon.js';
import { css } from '../styles/css.js';
import { stack } from '../styles/layout.js';
import { color, space } from '../styles/tokens.js';
import { CompanyVideo } from './company-video.js';
import { usePublicLanguage, useVisit } from './visit.js';

const facts = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(1, 5),
  color: color.muted,
  '& li': {
    display: 'flex',
    alignItems: 'center',
    gap: space(1.5),
    minWidth: 0,
    minHeight: '24px',
    overflowWrap: 'anywhere',
  },
});

export const storyClass: string = css({ whiteSpace: 'pre-line', lineHeight: 1.6 });

export function CompanyFacts({
  company: { size, country, website },
}: {
  company: Company;
}): ReactElement | null {
  const { locale, words } = usePublicLanguage();
  if (!size && !country && !website) return null;
  return (
    <ul className={facts}>
      {size && (
        <li>
          <Icon of={Users} />
          {words.people(size.replace('-', '–'))}
        </li>
      )}
      {country && (
        <li>
          <Icon of={MapPin} />
          {formatCountries([country], locale)}
        </li>
      )}
      {website && (
        <li>
          <Icon of={Globe} />
          <a href={website} rel="nofollow ugc noopener">
            {new URL(website).host}
          </a>
        </li>
      )}
    </ul>
  );
}

export function MeetCompany({ company, video }: { company: Company; video: Video }): ReactElement {
  const { words } = useVisit();
  return (
    <section className={stack(3)}>
      <h2>{words.meet(company.name)}</h2>
      <CompanyVideo video={video} companyName={company.name} />
    </section>
  );
}

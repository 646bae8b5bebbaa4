import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { updateCompany } from '../../../core/contract/routes/companies.js';
import { publicCompanyPath, SEEKER_PATHS } from '../../../core/domain/paths.js';
import { css } from '../../../ui/styles/css.js';
import { muted } from '../../../ui/styles/text.js';
import { radius } from '../../../ui/styles/tokens.js';
import { api } from '../../app/session.js';
import { holdUser } from '../../components/account/save-user.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { Page, Section } from '../../components/layout/page.js';
import { PictureControls } from '../../components/uploads/picture-controls.js';
import { CompanyDialog } from './edit/company-dialog.js';
import { EditButton } from './edit/edit-button.js';
import { OwnCard } from './edit/own-card.js';
import { useOwnProfile } from './use-profile.js';
import { CompanyCard } from './view/company-card.js';

const cover = css({ width: '100%', aspectRatio: '4', objectFit: 'cover', borderRadius: radius });

export function EmployerProfile(): ReactElement {
  const user = useOwnProfile();
  const { company } = user;
  return (
    <Page
      title="Profile"
      width="narrow"
      actions={company && <ButtonLink to={publicCompanyPath(company.id)}>See the company's page</ButtonLink>}
    >
      {company?.access === 'limited' && <CompanyCard company={company} />}
      {company?.access === 'admin' && (
        <CompanyCard
          company={company}
          action={
            <EditButton
              what="your company"
              dialog={(close) => <CompanyDialog company={company} onClose={close} />}
            />
          }
        >
          {!company.description && (
            <p className={muted}>Add a description and a website, so that people know whom they apply to.</p>
          )}
          <PictureControls
            use="logo"
            hasPicture={company.logoUrl !== null}
            onSave={(logoFileId) => holdUser(api.call(updateCompany, { logoFileId }))}
          />
        </CompanyCard>
      )}
      {company?.access === 'admin' && (
        <Section title="Cover" description="A wide picture at the top of your company’s page.">
          {company.coverUrl && <img className={cover} src={company.coverUrl} alt="" />}
          <PictureControls
            use="cover"
            hasPicture={company.coverUrl !== null}
            onSave={(coverFileId) => holdUser(api.call(updateCompany, { coverFileId }))}
          />
        </Section>
      )}
      <OwnCard user={user} />
      <p className={muted}>
        Your work history, skills and résumé are in{' '}
        <Link to={SEEKER_PATHS.profile}>your job seeker profile</Link>.
      </p>
    </Page>
  );
}

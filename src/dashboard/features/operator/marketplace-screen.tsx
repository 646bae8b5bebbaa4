import { type ReactElement, useState } from 'react';
import type { Input } from '../../../core/contract/route.js';
import { getMarketplace, updateMarketplace } from '../../../core/contract/routes/marketplace.js';
import type { Marketplace } from '../../../core/contract/schemas/marketplace.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { PUBLIC_PATHS } from '../../../core/domain/public-paths.js';
import { numberIn } from '../../../core/domain/typed-number.js';
import { Avatar } from '../../../ui/primitives/avatar.js';
import { buttonClass } from '../../../ui/primitives/button-class.js';
import { Button } from '../../../ui/primitives/button.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { Form } from '../../../ui/primitives/form.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { card, columns, row } from '../../../ui/styles/layout.js';
import { SITE_NAME } from '../../app/brand.js';
import { api } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { DraftNotice } from '../../components/forms/form-dialog.js';
import { useEditForm } from '../../components/forms/use-edit-form.js';
import { Page, Section } from '../../components/layout/page.js';
import { PictureControls } from '../../components/uploads/picture-controls.js';
import { LANGUAGE_OPTIONS, type MarketplaceFormProps, TextsForm } from './marketplace-texts.js';

function rulesOf({ language, holdsNewJobs, freeJobs }: Marketplace): {
  language: LanguageCode;
  holdsNewJobs: boolean;
  freeJobs: string;
} {
  return { language, holdsNewJobs, freeJobs: String(freeJobs) };
}

function RulesForm({ saved, load, change }: MarketplaceFormProps): ReactElement {
  const form = useEditForm('marketplace:rules', { saved, valuesOf: rulesOf, load });
  async function save(): Promise<void> {
    await form.save((rules, ifVersion) =>
      change({ ...rules, freeJobs: numberIn(rules.freeJobs) ?? NaN, ifVersion }),
    );
    toast.success('The rules are saved.');
  }
  return (
    <Form
      form={form}
      onSubmit={save}
      actions={
        <div>
          <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
            Save rules
          </Button>
        </div>
      }
    >
      <DraftNotice draft={form.draft} />
      <div className={columns(240)}>
        <SelectField
          label="Default language"
          hint="Visitors can choose another."
          options={LANGUAGE_OPTIONS}
          {...form.field('language')}
        />
        <TextField
          label="Active jobs on the free plan"
          inputMode="numeric"
          hint="It applies where billing is on."
          {...form.field('freeJobs')}
        />
      </div>
      <Checkbox
        label="Hold every new job for approval"
        hint="They wait under Jobs. Those that an operator posts or imports do not."
        {...form.field('holdsNewJobs')}
      />
    </Form>
  );
}

function Editors(props: MarketplaceFormProps): ReactElement {
  const { saved, change } = props;
  const [language, setLanguage] = useState(saved.language);
  return (
    <>
      <Section
        title="Words"
        description="What you leave empty is taken from the default language."
        actions={
          <SelectField
            label="Language of the words"
            hidesLabel
            options={LANGUAGE_OPTIONS}
            value={language}
            onChange={setLanguage}
          />
        }
      >
        <TextsForm key={language} language={language} {...props} />
      </Section>
      <Section title="Logo" description="It stands beside the site’s name, in the browser’s tab and in mail.">
        <div className={row(4)}>
          {saved.logoUrl && <Avatar name={SITE_NAME} url={saved.logoUrl} size={48} isSquare />}
          <PictureControls
            use="logo"
            hasPicture={saved.logoUrl !== null}
            onSave={(logoFileId) => change({ logoFileId })}
          />
        </div>
      </Section>
      <Section title="Rules">
        <RulesForm {...props} />
      </Section>
      <Section
        title="Jobs from elsewhere"
        description="Subscribe to feeds from a company of your own. As an operator you can keep each job’s own company name, and take only jobs with your keywords."
        actions={<ButtonLink to={EMPLOYER_PATHS.imports}>Import jobs</ButtonLink>}
      />
    </>
  );
}

async function loadMarketplace(): Promise<Marketplace> {
  return (await api.call(getMarketplace, {})).marketplace;
}

export function MarketplaceScreen(): ReactElement {
  const { data, error, reload, setData } = useRequest(loadMarketplace);
  async function change(changes: Input<'updateMarketplace'>): Promise<Marketplace> {
    const { marketplace } = await api.call(updateMarketplace, changes);
    setData(marketplace);
    return marketplace;
  }
  return (
    <Page
      title="Marketplace"
      description="How the public pages speak, and which jobs they take."
      width="narrow"
      actions={
        <a className={buttonClass({})} href={PUBLIC_PATHS.home}>
          See the home page
        </a>
      }
    >
      {data ? (
        <Editors saved={data} load={loadMarketplace} change={change} />
      ) : (
        <div className={card}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton />}
        </div>
      )}
    </Page>
  );
}

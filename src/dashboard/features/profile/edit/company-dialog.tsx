import type { ReactElement } from 'react';
import { COMPANY_SIZES, type CompanySize } from '../../../../core/contract/profile-vocabulary.js';
import { updateCompany } from '../../../../core/contract/routes/companies.js';
import type { Company } from '../../../../core/contract/schemas/company-fields.js';
import { Button } from '../../../../ui/primitives/button.js';
import { countryOptions } from '../../../../ui/primitives/place-options.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextArea, TextField } from '../../../../ui/primitives/text-field.js';
import { css } from '../../../../ui/styles/css.js';
import { row } from '../../../../ui/styles/layout.js';
import { api, reloadUser } from '../../../app/session.js';
import { holdUser } from '../../../components/account/save-user.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { useEditForm } from '../../../components/forms/use-edit-form.js';
import { formatCompanySize } from '../view/company-card.js';
import { pairs } from './entry-fields.js';

const COUNTRIES = countryOptions('en');
const SIZES = COMPANY_SIZES.map((value) => ({ value, label: formatCompanySize(value) }));

const swatch = css({ maxWidth: '72px', height: '38px', padding: '4px', cursor: 'pointer' });

type CompanyValues = Record<
  'name' | 'website' | 'description' | 'country' | 'privacyUrl' | 'color',
  string
> & {
  size: CompanySize | '';
};

function valuesOf(company: Company): CompanyValues {
  return {
    name: company.name,
    website: company.website ?? '',
    description: company.description ?? '',
    size: company.size ?? '',
    country: company.country ?? '',
    privacyUrl: company.privacyUrl ?? '',
    color: company.color ?? '',
  };
}

export function CompanyDialog({ company, onClose }: { company: Company; onClose: () => void }): ReactElement {
  const load = async (): Promise<Company | null> => (await reloadUser())?.company ?? null;
  const form = useEditForm(`company:${company.id}`, { saved: company, valuesOf, load });

  async function send(values: CompanyValues, ifVersion: number): Promise<Company> {
    const user = await holdUser(api.call(updateCompany, { ...values, size: values.size || null, ifVersion }));
    return user.company ?? company;
  }

  return (
    <FormDialog
      title="Your company"
      submitLabel="Save"
      form={form}
      onSubmit={() => form.save(send)}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="organization" {...form.field('name')} />
      <TextField label="Website" isOptional inputMode="url" {...form.field('website')} />
      <div className={pairs}>
        <SelectField label="Size" emptyLabel="Not stated" options={SIZES} {...form.field('size')} />
        <SelectField label="Country" emptyLabel="Not stated" options={COUNTRIES} {...form.field('country')} />
      </div>
      <TextArea label="Description" isOptional {...form.field('description')} />
      <div className={row()}>
        <TextField
          label="Colour of your page"
          type="color"
          isOptional
          className={swatch}
          {...form.field('color')}
          value={form.field('color').value || '#0b6b5d'}
        />
        {form.field('color').value && (
          <Button variant="text" isSmall onClick={() => form.set({ color: '' })}>
            Use the site’s colour
          </Button>
        )}
      </div>
      <TextField
        label="Privacy notice"
        isOptional
        inputMode="url"
        hint="Its link. Your application forms show it."
        {...form.field('privacyUrl')}
      />
    </FormDialog>
  );
}

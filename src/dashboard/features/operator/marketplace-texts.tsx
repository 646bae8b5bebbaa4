import { useSignals } from '@preact/signals-react/runtime';
import { Plus, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { MAX_NAVIGATION_LINKS } from '../../../core/contract/marketplace-vocabulary.js';
import type { Input } from '../../../core/contract/route.js';
import { getPublicFrame } from '../../../core/contract/routes/pages.js';
import type { Marketplace, MarketplaceTexts } from '../../../core/contract/schemas/marketplace.js';
import type { PublicLink } from '../../../core/contract/schemas/public-pages.js';
import { LANGUAGE_CODES, type LanguageCode } from '../../../core/domain/languages.js';
import { LANGUAGE_NAMES } from '../../../core/messages/public/public-language.js';
import { Button } from '../../../ui/primitives/button.js';
import { Field } from '../../../ui/primitives/field.js';
import { Form } from '../../../ui/primitives/form.js';
import { TextArea, TextField } from '../../../ui/primitives/text-field.js';
import { css } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { space } from '../../../ui/styles/tokens.js';
import { api } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { DraftNotice } from '../../components/forms/form-dialog.js';
import { useEditForm } from '../../components/forms/use-edit-form.js';

const linkRow = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,2fr) minmax(0,3fr) auto',
  alignItems: 'start',
  gap: space(2),
});

export const LANGUAGE_OPTIONS: { value: LanguageCode; label: string }[] = LANGUAGE_CODES.map((value) => ({
  value,
  label: LANGUAGE_NAMES[value],
}));

export interface MarketplaceFormProps {
  saved: Marketplace;
  load: () => Promise<Marketplace>;
  change: (changes: Input<'updateMarketplace'>) => Promise<Marketplace>;
}

export function TextsForm({
  language,
  saved,
  load,
  change,
}: MarketplaceFormProps & { language: LanguageCode }): ReactElement {
  useSignals();
  const valuesOf = ({ texts }: Marketplace): MarketplaceTexts =>
    texts[language] ?? { headline: '', introduction: '', navigation: [] };
  const form = useEditForm(`marketplace:${language}`, { saved, valuesOf, load });
  const { navigation } = form.values.value;
  const setLinks = (links: PublicLink[]): void => form.set({ navigation: links });
  const errorAt = (index: number, part: string): string | undefined =>
    form.field('headline', `texts.${language}.navigation.${index}.${part}`).error;

  async function save(): Promise<void> {
    await form.save((texts, ifVersion) => change({ texts: { [language]: texts }, ifVersion }));
    toast.success('The words are saved.');
  }

  async function addLink(): Promise<void> {
    const start =
      navigation.length > 0 ? navigation : (await api.call(getPublicFrame, { language })).frame.navigation;
    setLinks([...start, { label: '', href: '' }].slice(0, MAX_NAVIGATION_LINKS));
  }

  return (
    <Form
      form={form}
      onSubmit={save}
      actions={
        <div>
          <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
            Save words
          </Button>
        </div>
      }
    >
      <DraftNotice draft={form.draft} />
      <TextField
        label="Headline"
        isOptional
        maxLength={120}
        {...form.field('headline', `texts.${language}.headline`)}
      />
      <TextArea
        label="Introduction"
        isOptional
        maxLength={600}
        hint="It stands below the headline, and describes the site to search engines."
        {...form.field('introduction', `texts.${language}.introduction`)}
      />
      <Field
        label="Navigation"
        isGroup
        hint={navigation.length === 0 && 'Without links of your own, the usual ones are shown.'}
      >
        {() => (
          <div className={stack(2)}>
            {navigation.map((link, index) => (
              <div key={index} className={linkRow}>
                <TextField
                  label={`Label of link ${index + 1}`}
                  hidesLabel
                  placeholder="About"
                  value={link.label}
                  error={errorAt(index, 'label')}
                  onChange={(label) => setLinks(navigation.with(index, { ...link, label }))}
                />
                <TextField
                  label={`Address of link ${index + 1}`}
                  hidesLabel
                  placeholder="/pages/about"
                  value={link.href}
                  error={errorAt(index, 'href')}
                  onChange={(href) => setLinks(navigation.with(index, { ...link, href }))}
                />
                <Button
                  variant="circle"
                  icon={Trash2}
                  label={`Remove link ${index + 1}`}
                  onClick={() => setLinks(navigation.toSpliced(index, 1))}
                />
              </div>
            ))}
            {navigation.length < MAX_NAVIGATION_LINKS && (
              <div>
                <Button isSmall icon={Plus} onClick={() => void addLink().catch(toastError)}>
                  Add a link
                </Button>
              </div>
            )}
          </div>
        )}
      </Field>
    </Form>
  );
}

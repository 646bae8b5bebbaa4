import { useSignals } from '@preact/signals-react/runtime';
import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import { isLegalPage } from '../../../core/contract/legal-pages.js';
import { listTextPages, removeTextPage, saveTextPage } from '../../../core/contract/routes/marketplace.js';
import type { TextPage } from '../../../core/contract/schemas/marketplace.js';
import { slugOf } from '../../../core/domain/job-links.js';
import { LANGUAGE_CODES } from '../../../core/domain/languages.js';
import { textPagePath } from '../../../core/domain/public-paths.js';
import { LANGUAGE_NAMES } from '../../../core/messages/public/public-language.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { columns, dividedList, panel, row } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { DescriptionEditor } from '../../components/forms/description-editor.js';
import { ConfirmDialog, FormDialog } from '../../components/forms/form-dialog.js';
import { useEditForm } from '../../components/forms/use-edit-form.js';
import { entry } from '../../components/layout/list-entry.js';
import { Page } from '../../components/layout/page.js';
import { LANGUAGE_OPTIONS } from './marketplace-texts.js';
import { Facts } from './parts.js';

const BLANK: TextPage = { slug: '', language: 'en', title: '', body: '', version: 0 };

async function loadPages(): Promise<TextPage[]> {
  return (await api.call(listTextPages, {})).pages;
}

function wordsOf({ slug, language, title, body }: TextPage): Omit<TextPage, 'version'> {
  return { slug, language, title, body };
}

/** A page at version 0 is not stored yet, so its language can still be chosen, and that of a new one its address too. */
function PageDialog({
  page,
  onSaved,
  onClose,
}: {
  page: TextPage;
  onSaved: () => void;
  onClose: () => void;
}): ReactElement {
  useSignals();
  const isSame = ({ slug, language }: TextPage): boolean => slug === page.slug && language === page.language;
  const load = async (): Promise<TextPage | null> => (await loadPages()).find(isSame) ?? null;
  const form = useEditForm(`page:${page.slug}:${page.language}:${page.version > 0}`, {
    saved: page,
    valuesOf: wordsOf,
    load,
  });
  const send = async (words: ReturnType<typeof wordsOf>, ifVersion: number): Promise<TextPage> => {
    const slug = words.slug.trim() || slugOf(words.title).slice(0, 60).replace(/-$/, '');
    return (await api.call(saveTextPage, { ...words, slug, ifVersion })).page;
  };
  return (
    <FormDialog
      title={page.slug ? page.title : 'New page'}
      submitLabel="Publish"
      isWide
      form={form}
      onSubmit={() => form.save(send).then(onSaved)}
      onClose={onClose}
    >
      <div className={columns(180)}>
        <TextField label="Title" maxLength={120} {...form.field('title')} />
        {!page.slug && (
          <TextField
            label="Address"
            isOptional
            placeholder="about"
            hint="It follows /pages/."
            {...form.field('slug')}
          />
        )}
        {page.version === 0 && (
          <SelectField label="Language" options={LANGUAGE_OPTIONS} {...form.field('language')} />
        )}
      </div>
      <DescriptionEditor label="Text" {...form.field('body')} />
    </FormDialog>
  );
}

export function PagesScreen(): ReactElement {
  const { data: pages, error, reload } = useRequest(loadPages);
  const editing =
    (page: TextPage) =>
    (close: () => void): ReactElement => <PageDialog page={page} onSaved={reload} onClose={close} />;
  const removing =
    ({ slug, language, title }: TextPage) =>
    (close: () => void): ReactElement => (
      <ConfirmDialog
        title="Remove this page?"
        subtitle={title}
        submitLabel="Remove"
        isDestructive
        onClose={close}
        onConfirm={() => api.call(removeTextPage, { slug, language }).then(reload)}
      >
        Its text in {LANGUAGE_NAMES[language]} is erased.{' '}
        {isLegalPage(slug) && 'Without any of your own, the starting text is shown again.'}
      </ConfirmDialog>
    );

  function entryOf(page: TextPage): ReactElement {
    const { slug, language, title, version } = page;
    const subject = `${title} in ${LANGUAGE_NAMES[language]}`;
    const unwritten = LANGUAGE_CODES.find(
      (code) => !pages?.some((other) => other.slug === slug && other.language === code),
    );
    return (
      <li key={slug + language} className={entry}>
        <div>
          <a href={`${textPagePath(slug)}?lang=${language}`} dir="auto">
            <strong>{title}</strong>
          </a>{' '}
          {version === 0 && <Badge tone="warning">Starting text</Badge>}
          <Facts of={[textPagePath(slug), LANGUAGE_NAMES[language]]} />
        </div>
        <div className={row()}>
          {version > 0 && unwritten && (
            <DialogButton
              isSmall
              variant="text"
              label={`Translate: ${subject}`}
              dialog={editing({ ...page, language: unwritten, version: 0 })}
            >
              Translate
            </DialogButton>
          )}
          {version > 0 && (
            <DialogButton isSmall variant="text" label={`Remove: ${subject}`} dialog={removing(page)}>
              Remove
            </DialogButton>
          )}
          <DialogButton isSmall label={`Edit: ${subject}`} dialog={editing(page)}>
            Edit
          </DialogButton>
        </div>
      </li>
    );
  }

  return (
    <Page
      title="Pages"
      description="The legal pages, and any of your own. Every public page’s footer links to them."
      width="narrow"
      actions={
        <DialogButton variant="primary" icon={Plus} dialog={editing(BLANK)}>
          New page
        </DialogButton>
      }
    >
      <div className={panel}>
        {pages ? (
          <ul className={dividedList}>{pages.map(entryOf)}</ul>
        ) : error ? (
          <LoadFailure message={error.message} onRetry={reload} />
        ) : (
          <Skeleton />
        )}
      </div>
    </Page>
  );
}

import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { MAX_IMPORT_BYTES } from '../../../core/contract/limits.js';
import { fetchImport, uploadImport } from '../../../core/contract/routes/imports.js';
import { Button } from '../../../ui/primitives/button.js';
import { FileField } from '../../../ui/primitives/file-field.js';
import { Form } from '../../../ui/primitives/form.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { card, columns, row, stack } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { importPath } from './import-words.js';

const SIZE_LIMIT = `${MAX_IMPORT_BYTES / 1024 / 1024} MB`;
const ACCEPTED = '.csv,.tsv,.txt,.xlsx,.xls,.json,.jsonl,.jsonld,.xml,.rss,.atom,.html,.htm';

const choice = cx(card, stack(), css({ alignSelf: 'stretch', alignContent: 'space-between' }));

function Submit({ isBusy, children }: { isBusy: boolean; children: string }): ReactElement {
  return (
    <div className={row()}>
      <Button type="submit" variant="primary" isBusy={isBusy}>
        {children}
      </Button>
    </div>
  );
}

function FromFile(): ReactElement {
  useSignals();
  const navigate = useNavigate();
  const form = useForm<{ file: File | null }>({ file: null });

  async function upload({ file }: { file: File | null }): Promise<void> {
    if (!file) throw fieldErrors({ file: 'Choose a file.' });
    if (file.size > MAX_IMPORT_BYTES)
      throw fieldErrors({ file: `An import may be at most ${SIZE_LIMIT}. Split the file.` });
    await navigate(importPath((await api.call(uploadImport, {}, { file })).import.id));
  }

  return (
    <Form
      form={form}
      onSubmit={upload}
      className={choice}
      actions={<Submit isBusy={form.isBusy.value}>Preview the file</Submit>}
    >
      <FileField
        {...form.field('file')}
        label="From a file"
        hint={`A spreadsheet (CSV or Excel), JSON, XML or a saved job page, up to ${SIZE_LIMIT}.`}
        accept={ACCEPTED}
      />
    </Form>
  );
}

function FromAddress(): ReactElement {
  useSignals();
  const navigate = useNavigate();
  const form = useForm({ url: '' });

  async function fetchJobs(values: { url: string }): Promise<void> {
    const typed = values.url.trim();
    const url = typed.includes('://') || !typed ? typed : `https://${typed}`;
    await navigate(importPath((await api.call(fetchImport, { url })).import.id));
  }

  return (
    <Form
      form={form}
      onSubmit={fetchJobs}
      className={choice}
      actions={<Submit isBusy={form.isBusy.value}>Preview the address</Submit>}
    >
      <TextField
        {...form.field('url')}
        type="url"
        label="From an address"
        hint="Your careers page on Greenhouse, Lever, Workable, Workday or another hiring system, an RSS or XML feed, or a job's page. It can be kept in sync."
        placeholder="https://jobs.lever.co/your-company"
      />
    </Form>
  );
}

export function NewImport(): ReactElement {
  return (
    <div className={columns(300)}>
      <FromFile />
      <FromAddress />
    </div>
  );
}

import type { ReactElement } from 'react';
import { listUrlOf } from '../../../core/domain/job-url.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { css } from '../../../ui/styles/css.js';
import { muted } from '../../../ui/styles/text.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import { Section } from '../../components/layout/page.js';
import { type SiteProps, useSiteForm } from './change-site.js';

const wrapping = css({ overflowWrap: 'anywhere' });

function JobUrlDialog({ onClose, ...props }: SiteProps & { onClose: () => void }): ReactElement {
  const [form, save] = useSiteForm(
    'jobUrl',
    props,
    ({ jobUrl }) => ({ jobUrl: jobUrl ?? '' }),
    (values) => values,
  );
  const origin = props.site.origins.find((address) => !address.includes('*')) ?? 'https://www.example.com';
  return (
    <FormDialog title="Job addresses" submitLabel="Save" form={form} onSubmit={save} onClose={onClose}>
      <TextField
        label="Address of a job"
        placeholder={`${origin}/careers?farhire-job={id}`}
        hint="Write {id} where the job's id goes, and {slug} for its title in words. Leave it empty to link to the marketplace."
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('jobUrl')}
      />
      <p className={wrapping}>
        Your careers page's address followed by <code>{'?farhire-job={id}'}</code> works on any site. A path
        such as <code>{'/careers/{slug}-{id}'}</code> needs your server to answer it with the careers page.
      </p>
    </FormDialog>
  );
}

export function JobAddresses(props: SiteProps): ReactElement {
  const { jobUrl, key } = props.site;
  const feeds = `${location.origin}/feeds/sites/${key}`;
  return (
    <Section
      title="Job addresses"
      description="Where links, mail and search engines lead for your own jobs."
      actions={
        <DialogButton dialog={(close) => <JobUrlDialog {...props} onClose={close} />}>
          {jobUrl ? 'Change address' : 'Use your own address'}
        </DialogButton>
      }
    >
      {jobUrl ? (
        <>
          <p className={wrapping}>
            Each job is at <strong>{jobUrl}</strong>, and the list is at <strong>{listUrlOf(jobUrl)}</strong>.
          </p>
          <CodeBlock label="For your robots.txt" code={`Sitemap: ${feeds}/sitemap.xml`} />
        </>
      ) : (
        <p className={muted}>They lead to the job's page on the marketplace.</p>
      )}
      <CodeBlock label="RSS feed" code={`${feeds}/jobs.rss`} />
    </Section>
  );
}

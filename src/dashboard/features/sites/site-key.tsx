import { type ReactElement, useState } from 'react';
import { rotateSiteKey } from '../../../core/contract/routes/sites.js';
import type { Site } from '../../../core/contract/schemas/sites.js';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { api } from '../../app/session.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import { formatMoment } from '../../components/layout/list-entry.js';
import { Section } from '../../components/layout/page.js';

const OVERLAPS = [
  { value: '0', label: 'Stop it now' },
  { value: '24', label: 'Keep it for a day' },
  { value: '168', label: 'Keep it for a week' },
  { value: '720', label: 'Keep it for 30 days' },
];

export function SiteKey({ site, onChanged }: { site: Site; onChanged: () => void }): ReactElement {
  const form = useForm({ overlapHours: '168' });
  const [isRotating, setRotating] = useState(false);

  return (
    <Section
      title="Key"
      description="It is public, and works only on this site's addresses."
      actions={<Button onClick={() => setRotating(true)}>Replace key</Button>}
    >
      <CodeBlock label="Public key" code={site.key} />
      {site.previousKeyExpiresAt && (
        <Notice tone="warning">
          The previous key works until {formatMoment(site.previousKeyExpiresAt)}. Update your pages before
          then.
        </Notice>
      )}
      {isRotating && (
        <FormDialog
          title="Replace the key"
          submitLabel="Replace"
          form={form}
          onSubmit={({ overlapHours }) =>
            api
              .call(rotateSiteKey, {
                id: site.id,
                overlapHours: Number(overlapHours),
                ifVersion: site.version,
              })
              .finally(onChanged)
          }
          onClose={() => setRotating(false)}
        >
          <SelectField
            label="The present key"
            hint="Pages that still have it keep working for this long."
            options={OVERLAPS}
            {...form.field('overlapHours')}
          />
          {site.previousKeyExpiresAt && <Notice tone="warning">The key before it stops at once.</Notice>}
        </FormDialog>
      )}
    </Section>
  );
}

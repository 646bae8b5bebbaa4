import { KeyRound } from 'lucide';
import { type ReactElement, useState } from 'react';
import { createSecretKey, revokeSecretKey } from '../../../core/contract/routes/company-api.js';
import type { SecretKey } from '../../../core/contract/schemas/company-api.js';
import { createSecretKeys } from '../../../core/stores/integration-lists.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { panel } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api } from '../../app/session.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { useKeptForm } from '../../components/forms/use-kept-form.js';
import { entry, formatMoment } from '../../components/layout/list-entry.js';
import { useList } from '../../components/use-list.js';
import { NewSecretButton } from './new-secret-button.js';
import { SitesPage } from './sites-page.js';

function NewKeyButton({ onCreated }: { onCreated: () => void }): ReactElement {
  const form = useKeptForm('secret-key', { name: '' });
  return (
    <NewSecretButton
      label="Create a key"
      submitLabel="Create key"
      form={form}
      create={(values) => api.call(createSecretKey, values)}
      onCreated={onCreated}
      secretTitle="Your secret key"
      usage={(secret) => (
        <CodeBlock
          label="Example"
          code={`curl -H "Authorization: Bearer ${secret}" ${location.origin}/api/company/applications`}
        />
      )}
    >
      <TextField
        label="Name"
        placeholder="Applicant tracker"
        hint="The key acts in your name, and stops if you leave the company."
        {...form.field('name')}
      />
    </NewSecretButton>
  );
}

export function KeysScreen(): ReactElement {
  const keys = useList(createSecretKeys, {});
  useLiveRefresh(['company.updated'], keys.reload);
  const [toRevoke, setToRevoke] = useState<SecretKey | null>(null);

  return (
    <SitesPage action={<NewKeyButton onCreated={() => void keys.reload()} />}>
      <div className={panel}>
        <ListView
          store={keys}
          empty={
            <EmptyState icon={KeyRound} title="No secret keys">
              With a key, your own server reads your applications and résumés, and posts your jobs.
            </EmptyState>
          }
        >
          {(key) => (
            <li key={key.id} className={entry}>
              <div>
                <strong>{key.name}</strong>
                <p className={caption}>
                  Ends in {key.ending} ·{' '}
                  {key.lastUsedAt ? `last used ${formatMoment(key.lastUsedAt)}` : 'never used'}
                </p>
              </div>
              <Button variant="grayRed" isSmall label={`Revoke ${key.name}`} onClick={() => setToRevoke(key)}>
                Revoke
              </Button>
            </li>
          )}
        </ListView>
      </div>
      {toRevoke && (
        <ConfirmDialog
          title={`Revoke ${toRevoke.name}?`}
          submitLabel="Revoke key"
          isDestructive
          onClose={() => setToRevoke(null)}
          onConfirm={() =>
            api.call(revokeSecretKey, { id: toRevoke.id }).then(() => keys.remove(toRevoke.id))
          }
        >
          Whatever uses this key is refused from now on.
        </ConfirmDialog>
      )}
    </SitesPage>
  );
}

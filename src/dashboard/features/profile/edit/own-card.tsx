import type { ReactElement } from 'react';
import type { User } from '../../../../core/contract/schemas/profiles.js';
import { saveProfile } from '../../../components/account/save-user.js';
import { PictureControls } from '../../../components/uploads/picture-controls.js';
import { PersonCard } from '../view/person-card.js';
import { DetailsDialog } from './details-dialog.js';
import { EditButton } from './edit-button.js';

export function OwnCard({ user, asksPay }: { user: User; asksPay?: boolean }): ReactElement {
  return (
    <PersonCard
      profile={user}
      action={
        <EditButton
          what="your details"
          dialog={(close) => <DetailsDialog asksPay={asksPay} onClose={close} />}
        />
      }
    >
      <PictureControls
        use="photo"
        hasPicture={user.photoUrl !== null}
        onSave={(photoFileId) => saveProfile({ photoFileId })}
      />
    </PersonCard>
  );
}

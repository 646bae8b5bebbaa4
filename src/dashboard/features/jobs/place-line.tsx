import { type ReactElement, useState } from 'react';
import { PlaceNote } from '../../../ui/public/place-note.js';
import { lazyDialog } from '../../components/controls/lazy-dialog.js';
import type { Viewer } from './viewer.js';

const PlaceDialog = lazyDialog(async () => (await import('./place-dialog.js')).PlaceDialog);

/** Says what eligibility is judged by, and lets the person correct it. */
export function PlaceLine({ viewer }: { viewer: Viewer }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  return (
    <div>
      <PlaceNote place={viewer.place} onChange={() => setEditing(true)} />
      {isEditing && <PlaceDialog viewer={viewer} onClose={() => setEditing(false)} />}
    </div>
  );
}

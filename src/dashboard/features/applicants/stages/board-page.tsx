import { UserPlus } from 'lucide';
import type { ReactElement } from 'react';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { AddPersonDialog } from '../../../components/hiring/add-person-dialog.js';
import { JobFrame } from './job-frame.js';
import { StageBoard } from './stage-board.js';

export function BoardPage(): ReactElement {
  return (
    <JobFrame
      current="board"
      description="Drag a card, or press Shift with ← or → on it. Tick several to move them together."
      actions={(job) => (
        <DialogButton
          icon={UserPlus}
          dialog={(close) => <AddPersonDialog kind="add" jobs={[job]} onClose={close} />}
        >
          Add people
        </DialogButton>
      )}
    >
      {(job) => <StageBoard job={job} />}
    </JobFrame>
  );
}

import { Clapperboard } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { getOwnVideo, removeVideo } from '../../../core/contract/routes/videos.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { isPaid } from '../../../core/domain/plans.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { CompanyVideo } from '../../../ui/public/company-video.js';
import { css } from '../../../ui/styles/css.js';
import { panel } from '../../../ui/styles/layout.js';
import { api, useUser } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { Page, Section } from '../../components/layout/page.js';
import { HOLDS } from '../../components/moderation/hold-words.js';
import { VideoForm } from './video-form.js';

const breaking = css({ overflowWrap: 'anywhere' });

export function VideoPage(): ReactElement {
  const { name = '', plan = 'free' } = useUser().company ?? {};
  const { data, error, reload, setData } = useRequest(
    useCallback((signal) => api.call(getOwnVideo, {}, { signal }), []),
  );
  const video = data?.video;

  const removal = (close: () => void): ReactElement => (
    <ConfirmDialog
      title="Remove the video?"
      submitLabel="Remove video"
      isDestructive
      onConfirm={() => api.call(removeVideo, {}).then(setData)}
      onClose={close}
    >
      It leaves your job pages, and an uploaded file is erased.
    </ConfirmDialog>
  );

  return (
    <Page
      title="Company video"
      description="It goes on the page of each of your public jobs."
      back={{ to: EMPLOYER_PATHS.upgrade, label: 'Plan and billing' }}
      width="narrow"
    >
      {!data && (
        <div className={panel}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton />}
        </div>
      )}
      {video && (
        <Section
          title="Your video"
          description={<span className={breaking}>{video.name ?? video.url}</span>}
          actions={
            <DialogButton variant="grayRed" dialog={removal}>
              Remove
            </DialogButton>
          }
        >
          {video.hold && (
            <Notice tone="warning">
              Your video is hidden, as your jobs are. {HOLDS[video.hold].meaning}
            </Notice>
          )}
          {isPaid(plan) ? (
            !video.hold && <CompanyVideo key={video.url} video={video} companyName={name} />
          ) : (
            <Notice tone="warning">It is hidden while you are on Free, and returns when you upgrade.</Notice>
          )}
        </Section>
      )}
      {data && isPaid(plan) && <VideoForm hasVideo={Boolean(video)} onSaved={setData} />}
      {data && !isPaid(plan) && (
        <div className={panel}>
          <EmptyState
            icon={Clapperboard}
            title="Show candidates who they would work with"
            action={
              <ButtonLink to={EMPLOYER_PATHS.upgrade} variant="primary">
                See the plans
              </ButtonLink>
            }
          >
            With Pro or Business you can upload a video, or link to one.
          </EmptyState>
        </div>
      )}
    </Page>
  );
}

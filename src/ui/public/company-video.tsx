import { ExternalLink, Play } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Video } from '../../core/contract/schemas/videos.js';
import { playerFor } from '../../core/domain/video-links.js';
import { buttonClass } from '../primitives/button-class.js';
import { Button } from '../primitives/button.js';
import { Icon } from '../primitives/icon.js';
import { css, cx } from '../styles/css.js';
import { caption } from '../styles/text.js';
import { color, hairline, radius, space } from '../styles/tokens.js';
import { useVisit } from './visit.js';

const screen = css({ display: 'block', width: '100%', aspectRatio: '16/9', border: 0, borderRadius: radius });
const dark = cx(screen, css({ background: '#000' }));
const cover = css({
  display: 'grid',
  justifyItems: 'center',
  gap: space(2),
  padding: space(10, 4),
  border: hairline,
  borderRadius: radius,
  background: color.subtle,
  textAlign: 'center',
  overflowWrap: 'anywhere',
});

/** Another site's player is loaded only once it is asked for, so that reading a job tells that site nothing. */
export function CompanyVideo({ video, companyName }: { video: Video; companyName: string }): ReactElement {
  const [isPlaying, setIsPlaying] = useState(false);
  const { words, isDrawn } = useVisit();
  const title = words.videoOf(companyName);
  if (video.kind === 'file')
    return (
      <video className={dark} src={video.url} aria-label={title} preload="metadata" controls playsInline />
    );

  const player = playerFor(video.url);
  if (player && isPlaying)
    return (
      <iframe
        className={dark}
        src={player.url}
        title={title}
        allow="autoplay; fullscreen; picture-in-picture"
      />
    );
  return (
    <div className={cover}>
      {player ? (
        <Button
          variant="primary"
          icon={Play}
          href={isDrawn ? video.url : undefined}
          onClick={() => setIsPlaying(true)}
        >
          {words.playVideo}
        </Button>
      ) : (
        <a
          className={buttonClass({ variant: 'primary' })}
          href={video.url}
          target="_blank"
          rel="nofollow ugc noopener"
        >
          <Icon of={ExternalLink} />
          {words.watchVideo}
        </a>
      )}
      <p className={caption}>
        {player ? words.loadsPlayer(player.name) : words.opensOn(new URL(video.url).hostname)}
      </p>
    </div>
  );
}

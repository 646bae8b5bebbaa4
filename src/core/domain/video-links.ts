const YOUTUBE_PLAYER = 'https://www.youtube-nocookie.com';
const VIMEO_PLAYER = 'https://player.vimeo.com';

/** The only origins whose players our pages frame. */
export const PLAYER_ORIGINS: readonly string[] = [YOUTUBE_PLAYER, VIMEO_PLAYER];

export interface Player {
  name: string;
  url: string;
}

function youTubeId({ pathname, searchParams }: URL, host: string): string | null | undefined {
  if (host === 'youtu.be') return pathname.slice(1);
  if (host !== 'youtube.com' && host !== 'youtube-nocookie.com') return null;
  return /^\/(?:embed|shorts|live)\/([^/]+)/.exec(pathname)?.[1] ?? searchParams.get('v');
}

/** The player for a link to YouTube or Vimeo. Only the video's id is taken from the link. */
export function playerFor(link: string): Player | null {
  const url = new URL(link);
  const host = url.hostname.replace(/^(www|m|player)\./, '');
  const id = youTubeId(url, host);
  if (id && /^[\w-]{11}$/.test(id))
    return { name: 'YouTube', url: `${YOUTUBE_PLAYER}/embed/${id}?autoplay=1` };

  const [, number, pathKey] = /^(?:\/video)?\/(\d+)(?:\/(\w+))?\/?$/.exec(url.pathname) ?? [];
  if (host !== 'vimeo.com' || !number) return null;
  // An unlisted video plays only with its key.
  const key = pathKey ?? url.searchParams.get('h');
  const query = new URLSearchParams({ autoplay: '1', dnt: '1', ...(key && { h: key }) });
  return { name: 'Vimeo', url: `${VIMEO_PLAYER}/video/${number}?${query}` };
}

import { type ReactElement, useState } from 'react';
import { css, cx } from '../styles/css.js';
import { color, radius, tint } from '../styles/tokens.js';

export interface AvatarProps {
  name: string;
  url?: string | null;
  size?: number;
  /** For a company. People are round. */
  isSquare?: boolean;
}

const tile = css({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  objectFit: 'cover',
  background: tint(color.accent),
  color: color.accent,
  fontWeight: 600,
});

// A list draws the same few shapes many times, and goober works through a class's rules at each call.
const shapes: Record<string, string> = {};

function shapeClass(size: number, isSquare?: boolean): string {
  return (shapes[`${size}${isSquare}`] ??= css({
    width: `${size}px`,
    height: `${size}px`,
    fontSize: `${size * 0.38}px`,
    borderRadius: isSquare ? radius : '50%',
  }));
}

/** A picture, or initials where there is none or it does not load. It is decorative: the name stands beside it. */
export function Avatar({ name, url, size = 40, isSquare }: AvatarProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const className = cx(tile, shapeClass(size, isSquare));
  const initials = name
    .match(/(?<!\S)[\p{L}\p{N}]/gu)
    ?.slice(0, 2)
    .join('')
    .toUpperCase();
  return url && url !== brokenUrl ? (
    <img className={className} src={url} alt="" loading="lazy" onError={() => setBrokenUrl(url)} />
  ) : (
    <span className={className} aria-hidden>
      {initials}
    </span>
  );
}

import { extname } from 'node:path';
import { accentShades } from '../../core/domain/accent.js';
import type { Config } from '../config.js';
import type { Context } from '../context.js';

const DEFAULT_ACCENT = '#0b6b5d';

/** The site's look outside a browser tab: in mail and feeds. */
export interface Brand {
  name: string;
  /** For a light background. */
  accent: string;
  logoUrl: string | undefined;
}

export function logoPath({ SITE_LOGO }: Config): string | undefined {
  return SITE_LOGO && `/site-logo${extname(SITE_LOGO).toLowerCase()}`;
}

export async function brandOf(context: Context): Promise<Brand> {
  const { config, publicUrl } = context;
  const path = logoPath(config);
  return {
    name: config.SITE_NAME,
    accent: config.SITE_ACCENT ? accentShades(config.SITE_ACCENT).light : DEFAULT_ACCENT,
    // Few mail programs and feed readers draw SVG.
    logoUrl:
      (await context.ask.ownLogoUrl(context)) ??
      (path && !path.endsWith('.svg') ? publicUrl + path : undefined),
  };
}

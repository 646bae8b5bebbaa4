import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { LegalPageName } from '../../../core/contract/legal-pages.js';
import type { Config } from '../../config.js';
import type { Context } from '../../context.js';
import { cleanRichText } from '../jobs/index.js';
import { defaultLegalText } from './default-legal-texts.js';

export function pagesFolder(config: Config): string {
  return join(config.DATA_DIR, 'pages');
}

/** Read at each request, so that the operator's change needs no restart. */
export async function startingLegalText({ config }: Context, name: LegalPageName): Promise<string> {
  const own = await readFile(join(pagesFolder(config), `${name}.html`), 'utf8').catch(
    (error: NodeJS.ErrnoException) => {
      // Any other failure must not put our text in the place of the operator's.
      if (error.code !== 'ENOENT') throw error;
      return null;
    },
  );
  return cleanRichText(own ?? defaultLegalText(name, config));
}

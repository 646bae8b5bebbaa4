import { atom } from 'nanostores';
import { ApiError } from '../../core/api/api-error.js';
import type { Reply } from '../../core/contract/route.js';
import type { Client, FirstPaint } from '../../widgets/client.js';
import { HOST_RULES } from '../../widgets/drawn.js';
import type { FarhireOptions, JobBoardProperties } from '../../widgets/element-types.js';
import { PlacePanel } from '../../widgets/job-board/board-list.js';
import { BoardScreen, JobBoard } from '../../widgets/job-board/job-board.js';
import { PLAIN_SITE, type Site, siteOf } from '../../widgets/site/site.js';
import { languageFor } from '../../widgets/use-language.js';
import { WidgetFrame } from '../../widgets/widget-frame.js';
import { draw, type Drawing, NO_CALLS } from './draw.js';

export interface BoardToDraw extends FarhireOptions {
  board: JobBoardProperties;
  /** The page that the board is on. */
  address: string;
  results: Reply<'searchBoard'>;
  /** The job that the address names, or null where the site has none such. */
  job?: Reply<'getBoardJob'> | null;
}

const NO_SUCH_JOB = new ApiError(404, { code: 'not_found', message: 'There is no such job.' });

/** A client for a visitor of whom nothing is known. */
function clientOf({ origin, key }: FarhireOptions, site: Site, first: FirstPaint): Client {
  return {
    ...{ origin, key, first },
    api: NO_CALLS,
    $site: atom(site),
    $place: atom({}),
    $applied: atom(null),
    $marks: atom({}),
    $interrupted: atom(null),
    elements: new Set(),
  };
}

/** The content of a board's shadow root, as the element would first draw it. */
export async function drawBoard({ board, address, results, job, ...options }: BoardToDraw): Promise<Drawing> {
  const { lang = 'en', theme } = board;
  const [language] = await Promise.all([languageFor(lang), BoardScreen.preload(), PlacePanel.preload()]);
  const outcome = job === null ? { error: NO_SUCH_JOB } : job && { data: job };
  const site = results.site ? await siteOf(results.site) : PLAIN_SITE;
  const client = clientOf(options, site, { language, address, results, job: outcome });
  const { html, css } = draw(
    // Only effects use the element itself.
    <WidgetFrame client={client} host={{} as HTMLElement} lang={lang} theme={theme}>
      <JobBoard {...board} />
    </WidgetFrame>,
  );
  return { html, css: HOST_RULES + css };
}

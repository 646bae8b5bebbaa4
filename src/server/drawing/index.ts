export type { DrawnList, DrawnNode, SiteScriptData } from '../../widgets/drawn.js';
export { IN_HEAD, LIST_META } from '../../widgets/drawn.js';
export type { JobBoardProperties } from '../../widgets/element-types.js';
export { addressOf, type BoardView } from '../../widgets/job-board/board-view.js';
export { searchOf } from '../../widgets/job-board/use-board-search.js';
export { siteOf } from '../../widgets/site/site.js';
export { languageFor } from '../../widgets/use-language.js';
export { attributeOf, boardElement, nonceAttribute } from './board-element.js';
export { drawBoard } from './draw-board.js';
export { nodesOf } from './drawn-nodes.js';

export type { Drawing } from './draw.js';
export { drawPublicPage } from './draw-public-page.js';

import type { ModulePart } from '../../module-part.js';

export const marketplacePart: ModulePart = { fileColumns: [['marketplace', 'logoFileId']] };

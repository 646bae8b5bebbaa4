import type { Engine } from '../../schema.js';

export const SEARCH: Record<Engine, string> = { sqlite: ``, postgres: `` };

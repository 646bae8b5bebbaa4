import { dashboard } from './scripts/rollup/dashboard.mjs';
import { embed } from './scripts/rollup/embed.mjs';
import { server } from './scripts/rollup/server.mjs';

const targets = { server, embed, dashboard };
const chosen = process.env.TARGET ? [targets[process.env.TARGET]] : Object.values(targets);

export default chosen.flatMap((configs) => configs());

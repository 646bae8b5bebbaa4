import type { FeatureRoutes } from '../../app/screen.js';

export const sitesRoutes: FeatureRoutes = {};

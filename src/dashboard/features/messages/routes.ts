import type { FeatureRoutes } from '../../app/screen.js';

export const messagesRoutes: FeatureRoutes = {};

import { type FeatureRoutes, screen } from '../../app/screen.js';

export const billingRoutes: FeatureRoutes = {
  employer: [
    { path: 'upgrade', element: screen(() => import('./upgrade-page.js'), 'UpgradePage', 'page') },
    { path: 'premium-video', element: screen(() => import('./video-page.js'), 'VideoPage', 'page') },
  ],
};

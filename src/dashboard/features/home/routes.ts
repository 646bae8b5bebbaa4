import { type FeatureRoutes, screen } from '../../app/screen.js';

export const homeRoutes: FeatureRoutes = {
  employer: [
    { index: true, element: screen(() => import('./home-page.js'), 'HomePage', 'employer dashboard') },
  ],
};

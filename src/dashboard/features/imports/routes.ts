import { type FeatureRoutes, screen } from '../../app/screen.js';

export const importsRoutes: FeatureRoutes = {
  employer: [
    { path: 'imports', element: screen(() => import('./imports-page.js'), 'ImportsPage', 'page') },
    { path: 'imports/:id', element: screen(() => import('./import-page.js'), 'ImportPage', 'page') },
  ],
};

import { type FeatureRoutes, screen } from '../../app/screen.js';

export const candidatesRoutes: FeatureRoutes = {
  employer: [
    {
      path: 'find-candidates',
      element: screen(() => import('./find-candidates.js'), 'FindCandidates', 'candidates'),
    },
  ],
};

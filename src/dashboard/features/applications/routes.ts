import { type FeatureRoutes, screen } from '../../app/screen.js';

export const applicationsRoutes: FeatureRoutes = {
  jobseeker: [
    {
      path: 'your-applications',
      element: screen(() => import('./your-applications.js'), 'YourApplications'),
    },
  ],
};

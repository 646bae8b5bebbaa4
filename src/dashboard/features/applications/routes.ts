import { TRACKER_PATH } from '../../../core/domain/paths.js';
import { type FeatureRoutes, screen } from '../../app/screen.js';

export const applicationsRoutes: FeatureRoutes = {
  open: [{ path: TRACKER_PATH, element: screen(() => import('./tracker-page.js'), 'TrackerPage') }],
  jobseeker: [
    {
      path: 'your-applications',
      element: screen(() => import('./your-applications.js'), 'YourApplications'),
    },
  ],
};

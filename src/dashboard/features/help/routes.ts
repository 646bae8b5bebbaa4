import { type FeatureRoutes, screen } from '../../app/screen.js';

export const helpRoutes: FeatureRoutes = {
  employer: [{ path: 'help', element: screen(() => import('./employer-help.js'), 'EmployerHelp', 'help') }],
  jobseeker: [{ path: 'help', element: screen(() => import('./seeker-help.js'), 'SeekerHelp', 'help') }],
};

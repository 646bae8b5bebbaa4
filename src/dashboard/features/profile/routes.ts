import { type FeatureRoutes, screen } from '../../app/screen.js';

const another = {
  path: 'profile/:id',
  element: screen(() => import('./other-profile.js'), 'OtherProfile', 'profile'),
};

export const profileRoutes: FeatureRoutes = {
  open: [
    {
      path: '/home/candidate/:id',
      element: screen(() => import('./public-profile.js'), 'PublicProfile', 'profile'),
    },
  ],
  employer: [
    { path: 'profile', element: screen(() => import('./employer-profile.js'), 'EmployerProfile', 'profile') },
    another,
  ],
  jobseeker: [
    { path: 'profile', element: screen(() => import('./seeker-profile.js'), 'SeekerProfile', 'profile') },
    another,
  ],
};

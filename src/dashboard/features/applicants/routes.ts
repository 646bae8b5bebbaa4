import { type FeatureRoutes, screen } from '../../app/screen.js';

export const applicantsRoutes: FeatureRoutes = {
  employer: [
    {
      path: 'job-posts/applicants/:id',
      element: screen(() => import('./applicants-page.js'), 'ApplicantsPage', 'candidates'),
    },
  ],
};

import { type FeatureRoutes, screen } from '../../app/screen.js';

export const applicantsRoutes: FeatureRoutes = {
  employer: [
    {
      path: 'job-posts/applicants/:id',
      element: screen(() => import('./applicants-page.js'), 'ApplicantsPage', 'candidates'),
    },
    {
      path: 'job-posts/:id/board',
      element: screen(() => import('./stages/board-page.js'), 'BoardPage', 'candidates'),
    },
    {
      path: 'job-posts/:id/setup',
      element: screen(() => import('./stages/setup-page.js'), 'SetupPage', 'jobs'),
    },
    { path: 'people', element: screen(() => import('./people/people-page.js'), 'PeoplePage', 'candidates') },
    {
      path: 'people/import',
      element: screen(() => import('./people/import-people-page.js'), 'ImportPeoplePage', 'candidates'),
    },
    {
      path: 'people/:id',
      element: screen(() => import('./people/person-page.js'), 'PersonPage', 'candidates'),
    },
  ],
};

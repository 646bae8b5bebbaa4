import { createElement } from 'react';
import { Navigate } from 'react-router';
import { type FeatureRoutes, screen } from '../../app/screen.js';

export const jobsRoutes: FeatureRoutes = {
  open: [
    { path: '/', element: screen(() => import('./landing.js'), 'Landing', 'page') },
    {
      path: '/home/job/:slugAndId',
      element: screen(() => import('./job/job-pages.js'), 'PublicJobPage', 'page'),
    },
  ],
  jobseeker: [
    { index: true, element: createElement(Navigate, { to: 'jobs', replace: true }) },
    { path: 'jobs', element: screen(() => import('./jobs-page.js'), 'JobsPage', 'jobs') },
    { path: 'jobs/:slugAndId', element: screen(() => import('./job/job-pages.js'), 'SeekerJobPage', 'jobs') },
    { path: 'saved', element: screen(() => import('./saved/saved-page.js'), 'SavedPage', 'jobs') },
  ],
};

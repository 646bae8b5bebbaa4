import { createElement, type ReactElement } from 'react';
import { PUBLIC_ROUTES, type PublicRoute } from '../../../core/domain/public-paths.js';
import { type FeatureRoutes, screen } from '../../app/screen.js';
import { ToJobs } from './to-jobs.js';

const landing = screen(() => import('./landing.js'), 'Landing', 'page');
const reading = screen(() => import('./public/reading-page.js'), 'ReadingPage', 'page');

const PUBLIC_SCREENS: Partial<Record<PublicRoute, ReactElement>> = {
  home: landing,
  skill: landing,
  department: landing,
  country: landing,
  job: screen(() => import('./job/job-pages.js'), 'PublicJobPage', 'page'),
};

export const jobsRoutes: FeatureRoutes = {
  open: Object.entries(PUBLIC_ROUTES).map(([name, path]) => ({
    path,
    element: PUBLIC_SCREENS[name as PublicRoute] ?? reading,
  })),
  jobseeker: [
    { index: true, element: createElement(ToJobs) },
    { path: 'jobs', element: screen(() => import('./jobs-page.js'), 'JobsPage', 'jobs') },
    { path: 'jobs/:slugAndId', element: screen(() => import('./job/job-pages.js'), 'SeekerJobPage', 'jobs') },
    { path: 'saved', element: screen(() => import('./saved/saved-page.js'), 'SavedPage', 'jobs') },
  ],
};

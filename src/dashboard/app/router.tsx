import {
  createBrowserRouter,
  type DataRouter,
  Outlet,
  type RouteObject,
  ScrollRestoration,
} from 'react-router';
import { EMPLOYER_PATHS, SEEKER_PATHS } from '../../core/domain/paths.js';
import { applicantsRoutes } from '../features/applicants/routes.js';
import { applicationsRoutes } from '../features/applications/routes.js';
import { authRoutes } from '../features/auth/routes.js';
import { billingRoutes } from '../features/billing/routes.js';
import { candidatesRoutes } from '../features/candidates/routes.js';
import { connectRoutes } from '../features/connect/routes.js';
import { helpRoutes } from '../features/help/routes.js';
import { homeRoutes } from '../features/home/routes.js';
import { importsRoutes } from '../features/imports/routes.js';
import { jobPostsRoutes } from '../features/job-posts/routes.js';
import { jobsRoutes } from '../features/jobs/routes.js';
import { messagesRoutes } from '../features/messages/routes.js';
import { operatorRoutes } from '../features/operator/routes.js';
import { profileRoutes } from '../features/profile/routes.js';
import { securityRoutes } from '../features/security/routes.js';
import { settingsRoutes } from '../features/settings/routes.js';
import { sitesRoutes } from '../features/sites/routes.js';
import { ErrorPage, NotFoundPage } from './error-pages.js';
import { Guard } from './guard.js';
import { type FeatureRoutes, screen } from './screen.js';

const FEATURES: FeatureRoutes[] = [
  applicantsRoutes,
  applicationsRoutes,
  authRoutes,
  billingRoutes,
  candidatesRoutes,
  connectRoutes,
  helpRoutes,
  homeRoutes,
  importsRoutes,
  jobPostsRoutes,
  jobsRoutes,
  messagesRoutes,
  operatorRoutes,
  profileRoutes,
  securityRoutes,
  settingsRoutes,
  sitesRoutes,
];

function routesIn(area: keyof FeatureRoutes): RouteObject[] {
  return FEATURES.flatMap((feature) => feature[area] ?? []);
}

export const router: DataRouter = createBrowserRouter([
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration />
      </>
    ),
    errorElement: <ErrorPage />,
    children: [
      ...routesIn('open'),
      {
        element: <Guard />,
        children: [
          ...routesIn('guarded'),
          {
            path: EMPLOYER_PATHS.home,
            element: screen(() => import('./employer-layout.js'), 'EmployerLayout', 'employer dashboard'),
            children: routesIn('employer'),
          },
          {
            path: SEEKER_PATHS.home,
            element: screen(() => import('./seeker-layout.js'), 'SeekerLayout', 'job seeker dashboard'),
            children: routesIn('jobseeker'),
          },
        ],
      },
      { path: '*', element: <NotFoundPage /> },
    ],
  },
]);

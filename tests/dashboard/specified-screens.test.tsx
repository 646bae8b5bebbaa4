import { createRoutesFromElements, matchRoutes } from 'react-router';
import { expect, test } from 'vitest';
import { Guard } from '../../src/dashboard/app/guard.js';
import { router } from '../../src/dashboard/app/router.js';
import { AuthArea } from '../../src/dashboard/features/auth/auth-area.js';
import { SCREENS } from '../support/screens.js';

const ID = '3f2b8c1e-7a4d-4e9b-b6a0-5c1d2e3f4a5b';

const AUTH = [
  '/auth',
  '/auth/login',
  '/auth/register',
  '/auth/employee/register',
  '/auth/employer/register',
  '/auth/reset-password',
  '/auth/verify',
  '/auth/code-verification',
  '/auth/magic-link-verification',
  '/auth/forgot-password',
];

const GUARDED = [
  '/employer',
  '/employer/find-candidates',
  '/employer/setting',
  '/employer/job-posts',
  `/employer/job-posts/${ID}/edit`,
  `/employer/job-posts/applicants/${ID}`,
  '/employer/profile',
  `/employer/profile/${ID}`,
  '/employer/messages',
  '/employer/upgrade',
  '/employer/premium-video',
  '/employer/help',
  '/jobseeker',
  '/jobseeker/jobs',
  `/jobseeker/jobs/backend-engineer-${ID}`,
  '/jobseeker/your-applications',
  '/jobseeker/setting',
  '/jobseeker/profile',
  `/jobseeker/profile/${ID}`,
  '/jobseeker/messages',
  '/jobseeker/help',
];

const PUBLIC = [
  '/',
  '/terms-of-service',
  '/privacy-policy',
  '/accessbility-statement',
  `/home/job/${ID}`,
  `/home/job/backend-engineer-${ID}`,
  `/home/candidate/${ID}`,
];

const authRoutes = createRoutesFromElements(AuthArea().props.children);

/** A catch-all route, or a layout with nothing in it, is no screen. */
function kindOf(path, routes = router.routes) {
  const matched = matchRoutes(routes, path).map(({ route }) => route);
  const last = matched.at(-1);
  if (last.path === '/auth/*') return kindOf(path.replace('/auth', '') || '/', authRoutes);
  if (last.path === '*' || last.children) return 'missing';
  return matched.some(({ element }) => element?.type === Guard) ? 'guarded' : 'open';
}

test.each([...AUTH, ...PUBLIC])('%s is a screen for anyone', (path) => {
  expect(kindOf(path)).toBe('open');
});

test.each(GUARDED)('%s is a screen behind the guard', (path) => {
  expect(kindOf(path)).toBe('guarded');
});

test.each(['/nothing', '/auth/nothing', '/employer/nothing'])('%s is no screen', (path) => {
  expect(kindOf(path)).toBe('missing');
});

function leavesOf(routes) {
  return routes.flatMap((route) => (route.children ? leavesOf(route.children) : [route]));
}

test('every route has a row among the screens that are checked in the browser', () => {
  const opened = Object.values(SCREENS)
    .flat()
    .flatMap((path) => {
      const { route } = matchRoutes(router.routes, path).at(-1);
      if (route.path !== '/auth/*') return [route];
      return [route, matchRoutes(authRoutes, path.replace('/auth', '') || '/').at(-1).route];
    });
  const missing = leavesOf([...router.routes, ...authRoutes]).filter((route) => !opened.includes(route));
  expect(missing.map(({ id, path }) => path ?? `index ${id}`)).toEqual([]);
});

import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import type { RouteObject } from 'react-router';
import { Spinner } from '../../ui/primitives/spinner.js';
import { css } from '../../ui/styles/css.js';
import { color, space } from '../../ui/styles/tokens.js';

const CHUNK_TIMEOUT_MS = 120_000;

export type LoadingSubject =
  | 'authentication'
  | 'employer dashboard'
  | 'job seeker dashboard'
  | 'profile'
  | 'messages'
  | 'settings'
  | 'jobs'
  | 'candidates'
  | 'page'
  | 'help';

/** A feature's screens, by the area that they stand in. Paths under an area are relative to it. */
export interface FeatureRoutes {
  open?: RouteObject[];
  /** Behind the guard, with no layout. */
  guarded?: RouteObject[];
  employer?: RouteObject[];
  jobseeker?: RouteObject[];
}

const waiting = css({
  display: 'flex',
  justifyContent: 'center',
  alignItems: 'center',
  gap: space(2),
  minHeight: '50dvh',
  color: color.muted,
});

export function Loading({ subject }: { subject?: LoadingSubject }): ReactElement {
  return (
    <p className={waiting} role="status">
      <Spinner />
      {subject ? `Loading ${subject}...` : 'Loading...'}
    </p>
  );
}

function withinTime<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Loading this screen took too long.')), CHUNK_TIMEOUT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A route's element, whose code loads when it is first shown: `screen(() => import('./x.js'), 'X', 'jobs')`. */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  subject?: LoadingSubject,
): ReactElement {
  const Screen = lazy<ComponentType>(async () => ({ default: (await withinTime(load()))[name] }));
  return (
    <Suspense key={name} fallback={<Loading subject={subject} />}>
      <Screen />
    </Suspense>
  );
}

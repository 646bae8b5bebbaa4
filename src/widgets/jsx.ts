import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  ApplyButtonProperties,
  CandidateCardProperties,
  FarhireEvents,
  JobBoardProperties,
  LoginProperties,
} from './elements.js';

type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : '';

type Listeners = { [Name in keyof FarhireEvents as `on${Name}`]?: (event: FarhireEvents[Name]) => void };

/** By attribute name: React writes `jobId` as the attribute `jobid` until the element is defined. */
type Tag<Properties> = DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> &
  Listeners & { [Name in keyof Properties as Dashed<Name>]: Properties[Name] };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one
  namespace JSX {
    interface IntrinsicElements {
      'farhire-job-board': Tag<JobBoardProperties>;
      'farhire-apply-button': Tag<ApplyButtonProperties>;
      'farhire-candidate-card': Tag<CandidateCardProperties>;
      'farhire-login': Tag<LoginProperties>;
    }
  }
}

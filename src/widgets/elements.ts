import type {
  ApplyButtonProperties,
  CandidateCardProperties,
  EventDetails,
  FarhireOptions,
  JobBoardProperties,
  LoginProperties,
} from './element-types.js';
import { start } from './start.js';

export type * from './element-types.js';

export type FarhireEvents = { [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    'farhire-job-board': HTMLElement & JobBoardProperties;
    'farhire-apply-button': HTMLElement & ApplyButtonProperties;
    'farhire-candidate-card': HTMLElement & CandidateCardProperties;
    'farhire-login': HTMLElement & LoginProperties;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can add to this map
  interface GlobalEventHandlersEventMap extends FarhireEvents {}
}

/** Registers the four elements, in place of the script tag. On a server it does nothing. */
export function defineElements({ origin, key }: FarhireOptions): void {
  if (typeof customElements !== 'undefined') start({ origin: origin.replace(/\/$/, ''), key });
}

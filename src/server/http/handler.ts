import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Audience, CallName, ParsedInput, Reply } from '../../core/contract/route.js';
import type { routes } from '../../core/contract/route-table.js';
import type { Context } from '../context.js';

export interface UserCaller {
  kind: 'user';
  userId: string;
  sessionId: string;
  companyId: string | null;
  isAdmin: boolean;
  /** It rises whenever the member loses a right. */
  rightsVersion?: number;
}

export interface EmployerCaller extends UserCaller {
  companyId: string;
}

export interface SiteCaller {
  kind: 'site';
  userId: string;
  sessionId: string;
  siteId: string;
  origin: string;
}

export interface KeyCaller {
  kind: 'key';
  keyId: string;
  /** The member who made the key, in whose name it acts. */
  userId: string;
  companyId: string;
  isAdmin: true;
}

/** A candidate who follows a link in their mail. */
export interface LinkCaller {
  kind: 'link';
  userId: string;
  applicationId: string;
  /** Only the link in an offer's mail opens offers, as an invitation is often passed on. */
  opensOffers: boolean;
}

/** Someone with a session. */
export type Caller = UserCaller | SiteCaller;

interface Callers extends Record<Audience, unknown> {
  visitor: null;
  user: UserCaller;
  employer: EmployerCaller;
  admin: EmployerCaller;
  site: SiteCaller;
  link: LinkCaller;
  key: KeyCaller;
  operator: UserCaller;
}

type CallerOf<Name extends CallName> = Callers[(typeof routes)[Name]['access'][number]];

/** Where a request comes from. */
export interface Client {
  /** As `networkOf` gives it: for IPv6, the prefix. */
  ip: string;
  /** The page's origin. Browsers leave the header out on our own pages, so it then is ours. */
  origin: string;
  userAgent: string | null;
}

export interface Call<Input, Who> {
  context: Context;
  input: Input;
  /** Typed by who the route admits. */
  caller: Who;
  client: Client;
  request: FastifyRequest;
  response: FastifyReply;
}

export type Handlers<Names extends CallName = CallName> = {
  [Name in Names]: (call: Call<ParsedInput<Name>, CallerOf<Name>>) => Promise<Reply<Name>>;
};

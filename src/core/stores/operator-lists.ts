import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import {
  findAccounts,
  findJobs,
  listApprovals,
  listFailedTasks,
  listFailedWebhooks,
  listOperatorActions,
  listReports,
} from '../contract/routes/operator.js';
import type {
  Approval,
  FailedTask,
  FailedWebhook,
  ListedAccount,
  ListedJob,
  LoggedAction,
  Report,
} from '../contract/schemas/operator.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export function createReports(api: Api): ListStore<Report, Input<'listReports'>> {
  return createCallList(api, listReports, ({ items }) => items);
}

export function createAccounts(api: Api): ListStore<ListedAccount, Input<'findAccounts'>> {
  return createCallList(api, findAccounts, ({ items }) => items);
}

export function createJobs(api: Api): ListStore<ListedJob, Input<'findJobs'>> {
  return createCallList(api, findJobs, ({ items }) => items);
}

export function createApprovals(api: Api): ListStore<Approval, Input<'listApprovals'>> {
  return createCallList(api, listApprovals, ({ items }) => items);
}

export function createFailedTasks(api: Api): ListStore<FailedTask, Input<'listFailedTasks'>> {
  return createCallList(api, listFailedTasks, ({ items }) => items);
}

export function createFailedWebhooks(api: Api): ListStore<FailedWebhook, Input<'listFailedWebhooks'>> {
  return createCallList(api, listFailedWebhooks, ({ items }) => items);
}

export function createActions(api: Api): ListStore<LoggedAction, Input<'listOperatorActions'>> {
  return createCallList(api, listOperatorActions, ({ items }) => items);
}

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
import { createListStore, type ListStore } from './list-store.js';

export function createReports(api: Api): ListStore<Report, Input<'listReports'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(listReports, { ...query, lastKey }, { signal }),
  );
}

export function createAccounts(api: Api): ListStore<ListedAccount, Input<'findAccounts'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(findAccounts, { ...query, lastKey }, { signal }),
  );
}

export function createJobs(api: Api): ListStore<ListedJob, Input<'findJobs'>> {
  return createListStore((query, lastKey, signal) => api.call(findJobs, { ...query, lastKey }, { signal }));
}

export function createApprovals(api: Api): ListStore<Approval, Input<'listApprovals'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(listApprovals, { ...query, lastKey }, { signal }),
  );
}

export function createFailedTasks(api: Api): ListStore<FailedTask, Input<'listFailedTasks'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(listFailedTasks, { ...query, lastKey }, { signal }),
  );
}

export function createFailedWebhooks(api: Api): ListStore<FailedWebhook, Input<'listFailedWebhooks'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(listFailedWebhooks, { ...query, lastKey }, { signal }),
  );
}

export function createActions(api: Api): ListStore<LoggedAction, Input<'listOperatorActions'>> {
  return createListStore((query, lastKey, signal) =>
    api.call(listOperatorActions, { ...query, lastKey }, { signal }),
  );
}

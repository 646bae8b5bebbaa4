import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listImportNotes, listImports } from '../contract/routes/imports.js';
import type { ImportNote, JobImport } from '../contract/schemas/imports.js';
import { createListStore, type ListStore } from './list-store.js';

export function createImports(api: Api): ListStore<JobImport, Input<'listImports'>> {
  return createListStore(async (query, lastKey, signal) => {
    const reply = await api.call(listImports, { ...query, lastKey }, { signal });
    return { ...reply, items: reply.imports };
  });
}

export function createImportNotes(api: Api): ListStore<ImportNote, Input<'listImportNotes'>> {
  return createListStore(async (query, lastKey, signal) => {
    const reply = await api.call(listImportNotes, { ...query, lastKey }, { signal });
    return { ...reply, items: reply.notes };
  });
}

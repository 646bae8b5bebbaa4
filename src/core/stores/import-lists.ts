import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listImportNotes, listImports } from '../contract/routes/imports.js';
import type { ImportNote, JobImport } from '../contract/schemas/imports.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export function createImports(api: Api): ListStore<JobImport, Input<'listImports'>> {
  return createCallList(api, listImports, ({ imports }) => imports);
}

export function createImportNotes(api: Api): ListStore<ImportNote, Input<'listImportNotes'>> {
  return createCallList(api, listImportNotes, ({ notes }) => notes);
}

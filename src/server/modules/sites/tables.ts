import type { Site } from '../../../core/contract/schemas/sites.js';
import type { Json } from '../../platform/database/json-column.js';

export interface SiteTables {
  sites: {
    id: string;
    companyId: string;
    name: string;
    key: string;
    origins: Json<string[]>;
    lists: Site['lists'];
    createdAt: string;
  };
}

import type { MarketplaceSettings } from '../../../core/contract/schemas/marketplace.js';
import type { Json } from '../../platform/database/json-column.js';

export interface MarketplaceTables {
  /** At most one row, from the operator's first change on. */
  marketplace: {
    id: number;
    version: number;
    logoFileId: string | null;
    settings: Json<Partial<MarketplaceSettings>>;
  };
}

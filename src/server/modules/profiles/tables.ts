import type { User } from '../../../core/contract/schemas/profiles.js';
import type { Visibility } from '../../../core/contract/vocabulary.js';
import type { Json } from '../../platform/database/json-column.js';

export interface ProfileTables {
  /** An account has no row until its profile is first saved. */
  profiles: {
    userId: string;
    visibility: Visibility;
    country: string | null;
    timeZone: string | null;
    headline: string | null;
    skills: Json<string[]>;
    projects: Json<User['projects']>;
  };
}

import { MAX_PAGE_SIZE } from '../../core/contract/limits.js';
import type { Input } from '../../core/contract/route.js';
import type { JobBoardProperties } from '../element-types.js';

/** The search that a board's attributes ask for. The loader and the board must agree on it to the letter. */
export function baseSearch({
  query,
  company,
  country,
  pageSize = 0,
}: JobBoardProperties): Input<'searchBoard'> {
  return {
    query,
    company,
    country: country?.toUpperCase(),
    limit: pageSize >= 1 ? Math.min(Math.floor(pageSize), MAX_PAGE_SIZE) : undefined,
  };
}

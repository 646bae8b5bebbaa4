export interface CompanyApiTables {
  /** A key hangs on its maker's membership: whoever leaves the company may have kept a copy. */
  secretKeys: {
    id: string;
    userId: string;
    name: string;
    hash: string;
    ending: string;
    createdAt: string;
    lastUsedAt: string | null;
  };
}

export interface CompanyTables {
  companies: { id: string; name: string; privacyUrl: string | null; createdAt: string };
  /** A person belongs to at most one company. */
  companyMembers: { userId: string; companyId: string; role: 'owner' | 'member'; createdAt: string };
}

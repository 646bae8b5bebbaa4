export interface AccountTables {
  /** An account exists only for an address whose mailbox has been proved. The other rows are contacts. */
  users: {
    id: string;
    email: string;
    /** Set for a contact, whose `email` is then no address. See `contacts.ts`. */
    contactEmail: string | null;
    firstName: string;
    lastName: string;
    prefersContract: 0 | 1;
    googleAdLead: string | null;
    facebookAdLead: string | null;
    suspendedAt: string | null;
    suspensionReason: string | null;
    createdAt: string;
  };
  operators: { userId: string; createdAt: string };
}

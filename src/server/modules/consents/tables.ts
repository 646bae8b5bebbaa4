export interface ConsentTables {
  /** A person agreed that applications through this site may use their profile and résumé. */
  siteConsents: {
    userId: string;
    siteId: string;
    /** The page that asked, by which the person knows the site. */
    origin: string;
    createdAt: string;
  };
  connectionCodes: {
    hash: string;
    /** The session that approved. Ending it ends the code. */
    sessionId: string;
    userId: string;
    siteId: string;
    origin: string;
    challenge: string;
    expiresAt: string;
  };
}

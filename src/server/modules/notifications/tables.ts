export interface NotificationTables {
  /**
   * How far each person has seen an application's history. A time would not do: it would also
   * cover what was written just before it and committed just after.
   */
  seenApplications: { userId: string; applicationId: string; seq: number };
}

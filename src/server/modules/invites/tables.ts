export type InviteTables = object;

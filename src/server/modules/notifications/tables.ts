export type NotificationTables = object;

export const NOTIFICATIONS = ``;

export const INVITES = ``;

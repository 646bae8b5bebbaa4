export const CHAT = ``;

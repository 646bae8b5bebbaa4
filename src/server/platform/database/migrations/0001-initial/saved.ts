export const SAVED = ``;

export const CONSENTS = ``;

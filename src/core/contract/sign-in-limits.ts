export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 256;
export const MAX_REDIRECT_LENGTH = 2000;
export const CODE_MINUTES = 10;
export const LINK_MINUTES = 30;

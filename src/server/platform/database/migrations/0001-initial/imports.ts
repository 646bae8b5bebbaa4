export const IMPORTS = ``;

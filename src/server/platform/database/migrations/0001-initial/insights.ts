export const INSIGHTS = ``;

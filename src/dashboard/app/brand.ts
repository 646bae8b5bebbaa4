/** The server writes the operator's settings into the page's head. */
export const SITE_NAME: string =
  document.querySelector('meta[name=application-name]')?.getAttribute('content') ?? 'Farhire';
export const SITE_LOGO: string | undefined = document.querySelector<HTMLLinkElement>('#site-logo')?.href;

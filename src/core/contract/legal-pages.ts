/** The pages whose text the operator can replace, by the name of the file that does so. */
export const LEGAL_PAGES = {
  terms: { path: '/terms-of-service', title: 'Terms of service' },
  privacy: { path: '/privacy-policy', title: 'Privacy policy' },
  accessibility: { path: '/accessbility-statement', title: 'Accessibility statement' },
} as const;

export type LegalPageName = keyof typeof LEGAL_PAGES;

export function isLegalPage(slug: string): slug is LegalPageName {
  return Object.hasOwn(LEGAL_PAGES, slug);
}

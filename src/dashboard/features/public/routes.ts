import { LEGAL_PAGES } from '../../../core/contract/legal-pages.js';
import { type FeatureRoutes, screen } from '../../app/screen.js';

const legalPage = screen(() => import('./legal-page.js'), 'LegalPage', 'page');

export const publicRoutes: FeatureRoutes = {
  open: Object.entries(LEGAL_PAGES).map(([name, { path }]) => ({ path, element: legalPage, handle: name })),
};

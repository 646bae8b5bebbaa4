import { OPERATOR_PATHS } from '../../../core/domain/paths.js';
import { type FeatureRoutes, screen } from '../../app/screen.js';

export const operatorRoutes: FeatureRoutes = {
  guarded: [
    {
      path: OPERATOR_PATHS.home,
      element: screen(() => import('./operator-layout.js'), 'OperatorLayout', 'page'),
      children: [
        { index: true, element: screen(() => import('./reports-screen.js'), 'ReportsScreen', 'page') },
        {
          path: 'approvals',
          element: screen(() => import('./approvals-screen.js'), 'ApprovalsScreen', 'page'),
        },
        { path: 'accounts', element: screen(() => import('./accounts-screen.js'), 'AccountsScreen', 'page') },
        { path: 'jobs', element: screen(() => import('./jobs-screen.js'), 'JobsScreen', 'page') },
        {
          path: 'deliveries',
          element: screen(() => import('./deliveries-screen.js'), 'DeliveriesScreen', 'page'),
        },
        {
          path: 'marketplace',
          element: screen(() => import('./marketplace-screen.js'), 'MarketplaceScreen', 'page'),
        },
        { path: 'pages', element: screen(() => import('./pages-screen.js'), 'PagesScreen', 'page') },
        { path: 'log', element: screen(() => import('./log-screen.js'), 'LogScreen', 'page') },
      ],
    },
  ],
};

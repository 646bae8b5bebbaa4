import { type FeatureRoutes, screen } from '../../app/screen.js';

export const sitesRoutes: FeatureRoutes = {
  employer: [
    { path: 'sites', element: screen(() => import('./sites-screen.js'), 'SitesScreen', 'page') },
    {
      path: 'sites/webhooks',
      element: screen(() => import('./webhooks-screen.js'), 'WebhooksScreen', 'page'),
    },
    { path: 'sites/keys', element: screen(() => import('./keys-screen.js'), 'KeysScreen', 'page') },
    { path: 'sites/:id', element: screen(() => import('./site-screen.js'), 'SiteScreen', 'page') },
  ],
};

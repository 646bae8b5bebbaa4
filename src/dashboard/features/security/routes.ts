import { type FeatureRoutes, screen } from '../../app/screen.js';

const security = {
  path: 'setting/security',
  element: screen(() => import('./security-settings.js'), 'SecuritySettings', 'settings'),
};

export const securityRoutes: FeatureRoutes = { employer: [security], jobseeker: [security] };

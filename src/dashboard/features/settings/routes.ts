import { type FeatureRoutes, screen } from '../../app/screen.js';

const screens = [
  { path: 'setting', element: screen(() => import('./preferences.js'), 'Preferences', 'settings') },
  {
    path: 'setting/company',
    element: screen(() => import('./company-settings.js'), 'CompanySettings', 'settings'),
  },
  { path: 'setting/data', element: screen(() => import('./data-settings.js'), 'DataSettings', 'settings') },
];

export const settingsRoutes: FeatureRoutes = {
  employer: [
    ...screens,
    {
      path: 'setting/hiring',
      element: screen(() => import('./hiring-settings.js'), 'HiringSettings', 'settings'),
    },
    {
      path: 'setting/calendar',
      element: screen(() => import('./calendar-settings.js'), 'CalendarSettingsPage', 'settings'),
    },
  ],
  jobseeker: screens,
};

import { type FeatureRoutes, screen } from '../../app/screen.js';

const messages = [
  { path: 'messages', element: screen(() => import('./messages-screen.js'), 'MessagesScreen', 'messages') },
];

export const messagesRoutes: FeatureRoutes = { employer: messages, jobseeker: messages };

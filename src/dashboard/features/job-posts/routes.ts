import { type FeatureRoutes, screen } from '../../app/screen.js';

const editor = screen(() => import('./edit-job-page.js'), 'EditJobPage', 'jobs');

export const jobPostsRoutes: FeatureRoutes = {
  employer: [
    { path: 'job-posts', element: screen(() => import('./job-posts-page.js'), 'JobPostsPage', 'jobs') },
    { path: 'job-posts/new', element: editor },
    { path: 'job-posts/:id/edit', element: editor },
  ],
};

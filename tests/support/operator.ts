import { addOperator } from '../../src/server/modules/operator/promote.js';

export async function newOperator(server, details) {
  const person = await server.seeker({ firstName: 'Ines', lastName: 'Varga', ...details });
  await addOperator(server.context, person.email);
  return person;
}

/** The places in which a visitor comes across a job. */
export async function placesShowing(server, job) {
  const visitor = server.visitor();
  const paths = {
    search: `/api/jobs?title=${encodeURIComponent(job.title)}`,
    board: `/api/public/jobs?company=${job.company.id}`,
    detail: `/api/public/jobs/${job.id}`,
    page: `/home/job/${job.slug}-${job.id}`,
    rss: `/feeds/jobs.rss?company=${job.company.id}`,
    indeed: '/feeds/indeed.xml',
    sitemap: '/sitemap.xml',
  };
  const places = [];
  for (const [place, path] of Object.entries(paths))
    if ((await (await visitor.fetch(path)).text()).includes(job.id)) places.push(place);
  return places;
}

export const EVERYWHERE = ['search', 'board', 'detail', 'page', 'rss', 'indeed', 'sitemap'];

export async function lastActions(operator, limit = 1) {
  return (await operator.listOperatorActions({ limit })).items;
}

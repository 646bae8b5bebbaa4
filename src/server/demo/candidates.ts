import type { Input } from '../../core/contract/route.js';
import type { ApplicationStatus } from '../../core/contract/vocabulary.js';
import { CAREERS } from './careers.js';

export interface DemoCandidate {
  email: string;
  profile: Input<'updateOwnUser'> & {
    firstName: string;
    lastName: string;
    headline: string;
    summary: string;
    skills: string[];
  };
  applications: { title: string; daysAgo: number; status?: ApplicationStatus; utmSource?: string }[];
}

const BACKEND = 'Senior Backend Engineer';

function candidate(
  name: string,
  place: string,
  [headline, summary]: [string, string],
  skills: string[],
  applications: DemoCandidate['applications'],
): DemoCandidate {
  const [firstName = '', lastName = ''] = name.split(' ');
  const [country, timeZone] = place.split(' ');
  const email = `${firstName}.${lastName}@example.com`.toLowerCase();
  return {
    email,
    profile: {
      firstName,
      lastName,
      country,
      timeZone,
      headline,
      summary,
      skills,
      visibility: 'employers',
      ...CAREERS[firstName],
    },
    applications,
  };
}

/** The demo's job seeker. */
export const LUCIA: DemoCandidate = {
  email: 'seeker@example.com',
  profile: {
    firstName: 'Lucia',
    lastName: 'Ferreira',
    country: 'BR',
    timeZone: 'America/Sao_Paulo',
    visibility: 'public',
    headline: 'Full-stack engineer who likes maps',
    summary:
      'Seven years of building logistics tools, most recently the routing screens that two thousand couriers use every day.',
    skills: ['TypeScript', 'React', 'Go', 'PostgreSQL'],
    expectedPay: { min: 75_000, currency: 'EUR', period: 'year' },
    work: [
      {
        title: 'Senior Engineer',
        company: 'Rota Clara',
        startDate: '2022-03',
        description: 'Led the move of route planning from nightly batches to live updates.',
      },
      { title: 'Engineer', company: 'Mercado Azul', startDate: '2019-01', endDate: '2022-02' },
    ],
    languages: [
      { name: 'Portuguese', level: 'Native' },
      { name: 'English', level: 'Fluent' },
    ],
    newProjects: [
      { title: 'Open bus map', description: 'Live bus positions for Curitiba, in 40 kB of JavaScript.' },
    ],
  },
  applications: [
    { title: BACKEND, daysAgo: 6, status: 'shortlisted', utmSource: 'newsletter' },
    { title: 'Full-Stack Engineer', daysAgo: 3 },
  ],
};

export const OTHER_CANDIDATES: DemoCandidate[] = [
  candidate(
    'Chidi Okafor',
    'NG Africa/Lagos',
    [
      'Backend engineer, payments',
      'Nine years of building ledgers that add up, at up to three thousand transfers a second.',
    ],
    ['Go', 'PostgreSQL', 'Kafka'],
    [{ title: BACKEND, daysAgo: 13, utmSource: 'newsletter' }],
  ),
  candidate(
    'Marta Kowalczyk',
    'PL Europe/Warsaw',
    ['Platform engineer', 'I run clusters so that product teams never have to think about them.'],
    ['Kubernetes', 'Go', 'Terraform'],
    [
      { title: BACKEND, daysAgo: 20, status: 'shortlisted' },
      { title: 'Site Reliability Engineer', daysAgo: 5 },
    ],
  ),
  candidate(
    'Arjun Mehta',
    'IN Asia/Kolkata',
    ['Data and backend engineer', 'I built the telemetry pipeline of a fleet of forty thousand scooters.'],
    ['Python', 'Go', 'PostgreSQL'],
    [{ title: BACKEND, daysAgo: 4, utmSource: 'meetup' }],
  ),
  candidate(
    'Sofia Lindqvist',
    'SE Europe/Stockholm',
    [
      'Product designer for control rooms',
      'Ten years of designing for people who cannot afford to misread a screen.',
    ],
    ['Figma', 'User research', 'Accessibility'],
    [{ title: 'Product Designer', daysAgo: 5, utmSource: 'newsletter' }],
  ),
  candidate(
    'Tomas Ibarra',
    'MX America/Mexico_City',
    ['Customer success manager', 'I brought sixty town halls onto a permits platform, and kept fifty-eight.'],
    ['Onboarding', 'Spanish'],
    [{ title: 'Customer Success Lead, Americas', daysAgo: 1 }],
  ),
  candidate(
    'Hana Sato',
    'JP Asia/Tokyo',
    ['Designer and illustrator', 'I turn hard data into pictures that people remember.'],
    ['Figma', 'Data visualisation'],
    [{ title: 'Product Designer', daysAgo: 9, status: 'rejected' }],
  ),
  candidate(
    'Daan Visser',
    'NL Europe/Amsterdam',
    ['Software engineer, water management', 'I wrote the software that opens and closes eleven sluices.'],
    ['Rust', 'Go', 'PostgreSQL'],
    [{ title: BACKEND, daysAgo: 2 }],
  ),
  candidate(
    'Ines Duarte',
    'PT Europe/Lisbon',
    ['Frontend engineer, graphics', 'I make browsers draw a million points without dropping a frame.'],
    ['TypeScript', 'WebGL', 'React'],
    [],
  ),
];

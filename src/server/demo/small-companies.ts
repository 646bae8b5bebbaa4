import { type DemoCompany, type DemoJob, EUROPE, hoursIn, REMOTE, yearly } from './companies.js';

type Outline = [
  title: string,
  department: string,
  skills: string[],
  daysAgo: number,
  role: string,
  duty: string,
  need: string,
];

function jobsOn(terms: Partial<DemoJob>, outlines: Outline[]): DemoJob[] {
  return outlines.map(([title, department, skills, daysAgo, role, duty, need]) => ({
    ...{ ...REMOTE, replyWithinDays: 10, ...terms },
    ...{ title, department, skills, daysAgo, role },
    duties: [duty, 'Write down what you decide, so that nobody has to be awake to follow it'],
    needs: [need, 'Clear written English'],
  }));
}

/** They only post jobs, which fills the pages for skills, departments and countries. */
export const SMALL_COMPANIES: DemoCompany[] = [
  {
    owner: { email: 'ana.quispe@example.com', firstName: 'Ana', lastName: 'Quispe' },
    mark: 'peak',
    profile: {
      name: 'Altiplano Maps',
      color: '#6d3fc4',
      size: '11-50',
      country: 'CL',
      description:
        'Altiplano Maps charts mountain trails from satellite pictures, and keeps them working without a signal.',
    },
    jobs: jobsOn(
      {
        hiresFrom: ['AR', 'BR', 'CL', 'CO', 'MX'],
        hours: hoursIn('America/Santiago', 3),
        salary: yearly(60_000, 85_000, 'USD'),
      },
      [
        [
          'Mobile Engineer',
          'Engineering',
          ['TypeScript', 'React'],
          2,
          'You will make maps that open at 5,000 metres.',
          'Own offline storage in our app',
          'An app that you have shipped',
        ],
        [
          'Imagery Engineer',
          'Engineering',
          ['Python', 'PyTorch', 'PostgreSQL'],
          11,
          'You will find trails in satellite pictures.',
          'Train and measure our trail detector',
          'Three years with computer vision',
        ],
        [
          'Cartographer',
          'Design',
          ['Figma', 'Data visualisation'],
          15,
          'You will draw maps that a tired walker can read.',
          'Design our symbols and relief',
          'Maps that you can show us',
        ],
      ],
    ),
  },
  {
    owner: { email: 'kofi.adjei@example.com', firstName: 'Kofi', lastName: 'Adjei' },
    mark: 'bars',
    profile: {
      name: 'Marketday',
      color: '#b0306a',
      size: '51-200',
      country: 'GH',
      description:
        'Marketday keeps the books of market traders by text message, and helps them to their first loan.',
    },
    jobs: jobsOn(
      {
        hiresFrom: ['GH', 'KE', 'NG', 'ZA', ...EUROPE],
        hours: hoursIn('Africa/Accra', 4),
        salary: yearly(55_000, 80_000, 'EUR'),
      },
      [
        [
          'Payments Engineer',
          'Engineering',
          ['Go', 'PostgreSQL'],
          3,
          'You will move small sums without losing one.',
          'Connect mobile money in four countries',
          'Work on a ledger',
        ],
        [
          'Credit Analyst',
          'Data',
          ['Python', 'SQL'],
          7,
          'You will decide fairly who can repay a loan.',
          'Build and explain our scoring',
          'Statistics that you have used at work',
        ],
        [
          'Web Engineer',
          'Engineering',
          ['TypeScript', 'React'],
          13,
          'You will build pages that load on the cheapest phone.',
          'Own the traders’ web app',
          'An eye for every kilobyte',
        ],
      ],
    ),
  },
  {
    owner: { email: 'hanna.vik@example.com', firstName: 'Hanna', lastName: 'Vik' },
    mark: 'moon',
    profile: {
      name: 'Nightjar',
      color: '#2f4bb8',
      size: '1-10',
      country: 'SE',
      description:
        'Nightjar watches small teams’ servers at night, and wakes a person only when one is needed.',
    },
    jobs: jobsOn({ hiresFrom: 'anywhere', salary: yearly(95_000, 125_000, 'USD') }, [
      [
        'Platform Engineer',
        'Engineering',
        ['Go', 'Kubernetes', 'PostgreSQL'],
        5,
        'You will keep the watcher itself awake.',
        'Run probes in twelve regions',
        'Years of being on call',
      ],
      [
        'Developer Advocate',
        'Marketing',
        ['TypeScript', 'Python'],
        18,
        'You will teach teams to sleep through the night.',
        'Write guides and sample projects',
        'Something that you have taught',
      ],
    ]),
  },
];

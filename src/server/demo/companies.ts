import type { Input } from '../../core/contract/route.js';
import type { MARKS } from './pictures.js';

export interface DemoJob extends Omit<Input<'createJob'>, 'userId' | 'description'> {
  daysAgo: number;
  role: string;
  duties: string[];
  needs: string[];
}

export interface DemoCompany {
  owner: { email: string; firstName: string; lastName: string };
  profile: Input<'updateCompany'> & { name: string; description: string; color: string };
  mark: keyof typeof MARKS;
  jobs: DemoJob[];
}

export const EUROPE: string[] = ['DE', 'ES', 'FR', 'IE', 'NL', 'PL', 'PT', 'SE'];
export const REMOTE: Pick<DemoJob, 'workplace' | 'employmentType'> = {
  workplace: 'remote',
  employmentType: 'full-time',
};
export const hoursIn = (timeZone: string, minOverlap: number): DemoJob['hours'] => ({
  timeZone,
  start: '09:00',
  end: '17:00',
  minOverlap,
});
export const yearly = (min: number, max: number, currency: string): DemoJob['salary'] => ({
  min,
  max,
  currency,
  period: 'year',
});

/** The company that the demo's employer runs, and whose career site the demo serves. */
export const TIDEWATER: DemoCompany = {
  owner: { email: 'employer@example.com', firstName: 'Noor', lastName: 'Haddad' },
  mark: 'waves',
  profile: {
    name: 'Tidewater Labs',
    color: '#0b6b8d',
    size: '11-50',
    country: 'PT',
    description:
      'Tidewater Labs forecasts floods and tides for ports and coastal towns. We work in writing, and meet once a year by the sea.',
  },
  jobs: [
    {
      ...REMOTE,
      title: 'Senior Backend Engineer',
      department: 'Engineering',
      daysAgo: 24,
      hiresFrom: [...EUROPE, 'BR', 'NG'],
      hours: hoursIn('Europe/Lisbon', 4),
      salary: yearly(85_000, 110_000, 'EUR'),
      skills: ['Go', 'PostgreSQL', 'Kubernetes'],
      role: 'You will own the services that turn forty million sensor readings a day into warnings that harbour masters act on.',
      duties: [
        'Design and run the ingest and alerting services',
        'Keep forecasts flowing when a storm triples the load',
        'Review designs, and mentor two engineers',
      ],
      needs: ['Five years of running services in production', 'Ease with Go and PostgreSQL', 'Clear writing'],
      questions: [
        { id: 'on-call', kind: 'yes-no', label: 'Can you be on call one week in six?', required: true },
        { id: 'proud', kind: 'long-text', label: 'Which system are you proudest of?' },
      ],
    },
    {
      ...REMOTE,
      title: 'Product Designer',
      department: 'Design',
      daysAgo: 12,
      hiresFrom: 'anywhere',
      hours: hoursIn('Europe/Lisbon', 3),
      salary: yearly(68_000, 88_000, 'EUR'),
      skills: ['Figma', 'User research', 'Data visualisation'],
      replyWithinDays: 7,
      role: 'People read our maps at three in the morning, in the rain. You will make them impossible to misread.',
      duties: [
        'Shadow port and town staff, and turn what you see into designs',
        'Grow our small design system',
      ],
      needs: ['A portfolio of dense, practical tools', 'Care for accessibility'],
      questions: [{ id: 'portfolio', kind: 'text', label: 'Where can we see your work?' }],
    },
    {
      ...REMOTE,
      title: 'Frontend Engineer, Maps',
      department: 'Engineering',
      daysAgo: 5,
      hiresFrom: ['BR', 'PT', 'ES'],
      hours: hoursIn('Europe/Lisbon', 4),
      salary: yearly(65_000, 85_000, 'EUR'),
      skills: ['TypeScript', 'React', 'WebGL'],
      role: 'You will build the live flood map, which must stay quick on a five-year-old phone with one bar of signal.',
      duties: ['Draw large, changing data sets in the browser', 'Make the app work offline'],
      needs: ['Strong TypeScript', 'A habit of measuring before tuning'],
    },
    {
      ...REMOTE,
      title: 'Customer Success Lead, Americas',
      department: 'Customers',
      daysAgo: 2,
      hiresFrom: ['US', 'CA', 'MX'],
      hours: hoursIn('America/New_York', 5),
      salary: yearly(90_000, 115_000, 'USD'),
      skills: ['Onboarding', 'Spanish'],
      role: 'You will be our first colleague in the Americas, and the person whom twelve ports call first.',
      duties: ['Bring new ports on board', 'Carry what they need back to the product team'],
      needs: ['Three years with public-sector customers', 'English and Spanish'],
    },
    {
      ...REMOTE,
      title: 'Technical Writer',
      department: 'Customers',
      daysAgo: 1,
      employmentType: 'contract',
      hiresFrom: 'anywhere',
      salary: { min: 55, max: 70, currency: 'EUR', period: 'hour' },
      skills: ['API documentation', 'Markdown'],
      role: 'For about twenty hours a week, you will rewrite our API guide so that an engineer gets a first forecast in ten minutes.',
      duties: ['Try every example yourself', 'Set a style that we can keep up'],
      needs: ['Published developer documentation'],
    },
  ],
};

export const OTHER_COMPANIES: DemoCompany[] = [
  {
    owner: { email: 'mei.tanaka@example.com', firstName: 'Mei', lastName: 'Tanaka' },
    mark: 'leaf',
    profile: {
      name: 'Fernhollow Health',
      color: '#2f7d46',
      size: '51-200',
      country: 'CA',
      description: 'Fernhollow Health makes scheduling software for rural clinics.',
    },
    jobs: [
      {
        ...REMOTE,
        title: 'Staff Data Engineer',
        department: 'Data',
        daysAgo: 9,
        hiresFrom: ['CA', 'US'],
        hours: hoursIn('America/Toronto', 4),
        salary: yearly(165_000, 195_000, 'CAD'),
        skills: ['Python', 'dbt', 'PostgreSQL'],
        role: 'You will build the warehouse that tells clinics where their waiting time goes.',
        duties: ['Model appointment data from three hundred clinics', 'Keep patient data private by design'],
        needs: ['Eight years with data platforms'],
      },
      {
        ...REMOTE,
        title: 'Full-Stack Engineer',
        department: 'Engineering',
        daysAgo: 6,
        hiresFrom: ['AR', 'BR', 'CA', 'CO', 'MX'],
        hours: hoursIn('America/Toronto', 4),
        salary: yearly(80_000, 105_000, 'USD'),
        skills: ['TypeScript', 'Node.js', 'React'],
        role: 'You will ship the booking flow that patients use, from the table to the button.',
        duties: ['Take features from sketch to release', 'Sit in with a clinic once a month'],
        needs: ['Three years with TypeScript', 'Good tests'],
      },
      {
        ...REMOTE,
        title: 'Support Specialist',
        department: 'Customers',
        daysAgo: 3,
        employmentType: 'part-time',
        hiresFrom: ['AU', 'NZ', 'PH'],
        hours: hoursIn('Australia/Sydney', 4),
        salary: { min: 38, max: 46, currency: 'AUD', period: 'hour' },
        skills: ['Customer support'],
        role: 'You will answer the receptionists of our Australian clinics, on weekday mornings.',
        duties: ['Answer by chat and phone', 'Write the help page that saves the next question'],
        needs: ['Patience, and a year in support'],
      },
    ],
  },
  {
    owner: { email: 'jonas.weber@example.com', firstName: 'Jonas', lastName: 'Weber' },
    mark: 'nut',
    profile: {
      name: 'Kilnworth Robotics',
      color: '#c2491d',
      size: '201-1000',
      country: 'DE',
      description: 'Kilnworth Robotics builds machines that sort building waste for reuse.',
    },
    jobs: [
      {
        title: 'C++ Engineer, Motion Planning',
        department: 'Engineering',
        daysAgo: 15,
        workplace: 'hybrid',
        employmentType: 'full-time',
        location: 'Leipzig, Germany',
        hiresFrom: ['DE'],
        salary: yearly(78_000, 96_000, 'EUR'),
        skills: ['C++', 'ROS', 'Linux'],
        role: 'You will teach an arm to pick bricks from a moving belt. Two days a week are in our test hall.',
        duties: ['Write planners that answer within ten milliseconds', 'Test them on real rubble'],
        needs: ['Modern C++', 'Some control theory'],
      },
      {
        ...REMOTE,
        title: 'Site Reliability Engineer',
        department: 'Engineering',
        daysAgo: 8,
        hiresFrom: EUROPE,
        hours: hoursIn('Europe/Berlin', 5),
        salary: yearly(80_000, 100_000, 'EUR'),
        skills: ['Kubernetes', 'Terraform', 'Go'],
        role: 'You will keep two hundred machines in dusty yards connected, watched and up to date.',
        duties: ['Run the fleet services', 'Make releases dull'],
        needs: ['Years of Linux and networks'],
      },
      {
        ...REMOTE,
        title: 'Machine Learning Intern',
        department: 'Data',
        daysAgo: 4,
        employmentType: 'internship',
        hiresFrom: [...EUROPE, 'IN'],
        salary: { min: 2400, max: 2400, currency: 'EUR', period: 'month' },
        skills: ['Python', 'PyTorch'],
        role: 'For six months, you will help our cameras tell plaster from concrete.',
        duties: ['Train and compare models', 'Present what you found'],
        needs: ['One project of your own that you can explain'],
      },
    ],
  },
];

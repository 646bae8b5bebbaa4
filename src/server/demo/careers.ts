import type { DemoCandidate } from './candidates.js';

type Career = Pick<DemoCandidate['profile'], 'work' | 'education'>;
type Position = [title: string, company: string, description: string];

function career(latest: Position, earlier: Position, school: string, field: string): Career {
  const position = ([title, company, description]: Position): Record<
    'title' | 'company' | 'description',
    string
  > => ({ title, company, description });
  return {
    work: [
      { ...position(latest), startDate: '2021-04' },
      { ...position(earlier), startDate: '2016-09', endDate: '2021-03' },
    ],
    education: [{ school, field, startDate: '2012-09', endDate: '2016-06' }],
  };
}

/** What the demo's candidates did before, by first name. */
export const CAREERS: Record<string, Career> = {
  Chidi: career(
    [
      'Staff Engineer',
      'Kobo Ledger',
      'Designed the double-entry ledger behind four million wallets. Moved settlement from nightly files to a Kafka stream, which cut payouts from a day to two minutes. Mentors five engineers.',
    ],
    [
      'Backend Engineer',
      'Lagoon Pay',
      'Built the transfer API in Go, and made every call safe to retry. Ran the PostgreSQL clusters and the on-call rota.',
    ],
    'University of Lagos',
    'Computer science',
  ),
  Marta: career(
    [
      'Platform Lead',
      'Wisla Cloud',
      'Runs thirty clusters for two hundred developers. Brought a deploy down from an hour to six minutes.',
    ],
    ['Systems Engineer', 'Bursztyn Games', 'Kept the match servers up through three launches.'],
    'Warsaw University of Technology',
    'Telecommunications',
  ),
  Arjun: career(
    [
      'Senior Data Engineer',
      'Chakra Mobility',
      'Owns the pipeline that takes in two billion readings a month, and the alerts that find a failing battery before its rider does.',
    ],
    [
      'Backend Engineer',
      'Monsoon Analytics',
      'Wrote the services that deliver rainfall forecasts to farmers by text message.',
    ],
    'University of Pune',
    'Computer engineering',
  ),
  Sofia: career(
    [
      'Lead Designer',
      'Norrsken Grid',
      'Redesigned the alarms of a control room, after forty night shifts beside its operators.',
    ],
    ['Interaction Designer', 'Studio Fyr', 'Designed dispatch screens for ferries and ambulances.'],
    'Umeå University',
    'Interaction design',
  ),
  Tomas: career(
    [
      'Customer Success Manager',
      'Permiso Claro',
      'Looks after sixty town halls, from the first training to the renewal.',
    ],
    ['Support Lead', 'Faro Civic', 'Grew a support desk from two people to nine, in Spanish and English.'],
    'University of Guadalajara',
    'Public administration',
  ),
  Hana: career(
    ['Information Designer', 'Nami Graphics', 'Draws the charts and maps of a weekly science magazine.'],
    ['Illustrator', 'Kumo Press', 'Illustrated twelve school books on weather and the sea.'],
    'Tama Art University',
    'Graphic design',
  ),
  Daan: career(
    [
      'Senior Software Engineer',
      'Polder Systems',
      'Rewrote the sluice controllers in Rust, and built the simulator that tests them against a century of storms.',
    ],
    ['Software Engineer', 'Getij Data', 'Collected and checked the readings of nine hundred water gauges.'],
    'Delft University of Technology',
    'Applied mathematics',
  ),
  Ines: career(
    [
      'Senior Frontend Engineer',
      'Mapa Vivo',
      'Wrote the WebGL renderer that draws every ship in the Atlantic, live.',
    ],
    ['Frontend Engineer', 'Tejo Media', 'Built election maps for two million readers a night.'],
    'University of Porto',
    'Informatics',
  ),
};

import { useStore } from '@nanostores/react';
import {
  Briefcase,
  CircleQuestionMark,
  Code,
  CreditCard,
  House,
  Import,
  MessageSquare,
  Settings,
  User,
  Users,
  UserSearch,
} from 'lucide';
import type { ReactElement } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { EMPLOYER_PATHS } from '../../core/domain/paths.js';
import { UndoBar } from '../components/hiring/undo-bar.js';
import { Page } from '../components/layout/page.js';
import { AreaLayout } from './area-layout.js';
import { $badges } from './badges.js';
import { EmployersOnly } from './employers-only.js';
import { PlanWatch } from './plan-watch.js';
import { useUser } from './session.js';

const { findCandidates, sites, imports, upgrade, video, newJob, peopleImport, hiringSettings } =
  EMPLOYER_PATHS;
const ADMINS_PATHS = [findCandidates, sites, imports, upgrade, video, newJob, peopleImport, hiringSettings];

function AdminsOnly(): ReactElement {
  return (
    <Page
      title="This screen is for admins"
      description="You work on the jobs whose team you are on. Your company's owner can change that."
    >
      <p>
        <Link to={EMPLOYER_PATHS.home}>Go to your home</Link>
      </p>
    </Page>
  );
}

export function EmployerLayout(): ReactElement {
  const { company } = useUser();
  const badges = useStore($badges);
  const { pathname } = useLocation();
  if (!company) return <EmployersOnly />;
  const isOpen = ({ to }: { to: string }): boolean =>
    company.access === 'admin' || !ADMINS_PATHS.some((path) => to.startsWith(path));

  return (
    <AreaLayout
      home={EMPLOYER_PATHS.home}
      main={[
        { to: EMPLOYER_PATHS.home, label: 'Home', icon: House },
        { to: EMPLOYER_PATHS.jobPosts, label: 'Job posts', icon: Briefcase, count: badges.applicants },
        { to: EMPLOYER_PATHS.people, label: 'People', icon: Users },
        { to: findCandidates, label: 'Find candidates', icon: UserSearch },
        { to: EMPLOYER_PATHS.messages, label: 'Messages', icon: MessageSquare, count: badges.messages },
        { to: sites, label: 'Sites', icon: Code },
        { to: imports, label: 'Import jobs', icon: Import },
      ].filter(isOpen)}
      secondary={[
        { to: EMPLOYER_PATHS.profile, label: 'Profile', icon: User },
        { to: upgrade, label: 'Plan and billing', icon: CreditCard },
        { to: EMPLOYER_PATHS.settings, label: 'Settings', icon: Settings },
        { to: EMPLOYER_PATHS.help, label: 'Help', icon: CircleQuestionMark },
      ].filter(isOpen)}
    >
      {isOpen({ to: pathname }) ? <Outlet /> : <AdminsOnly />}
      <UndoBar />
      <PlanWatch />
    </AreaLayout>
  );
}

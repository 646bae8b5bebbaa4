import { type IconNode, LogOut, Menu, Shield, X } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { NavLink } from 'react-router';
import { OPERATOR_PATHS } from '../../core/domain/paths.js';
import { fullName } from '../../core/domain/text.js';
import { Avatar } from '../../ui/primitives/avatar.js';
import { Button } from '../../ui/primitives/button.js';
import { Icon } from '../../ui/primitives/icon.js';
import { skipLink } from '../../ui/public/page-styles.js';
import { stack } from '../../ui/styles/layout.js';
import { caption, visuallyHidden } from '../../ui/styles/text.js';
import { countBubble } from '../components/layout/count-bubble.js';
import { Logo } from '../components/layout/logo.js';
import { LogOutButton } from '../components/log-out-button.js';
import * as styles from './area-layout-styles.js';
import { useUser } from './session.js';

export interface Destination {
  to: string;
  label: string;
  icon: IconNode;
  /** How many new things wait there. */
  count?: number;
}

export interface AreaLayoutProps {
  home: string;
  main: Destination[];
  secondary: Destination[];
  children: ReactNode;
}

function Links({ to, home }: { to: Destination[]; home: string }): ReactElement {
  return (
    <ul className={stack(0.5)}>
      {to.map(({ to: path, label, icon, count = 0 }) => (
        <li key={path}>
          <NavLink to={path} end={path === home || path.endsWith('/profile')} className={styles.link}>
            <Icon of={icon} />
            {label}
            {count > 0 && (
              <span className={countBubble}>
                {count > 99 ? '99+' : count}
                <span className={visuallyHidden}> new</span>
              </span>
            )}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

/** A side bar on a wide screen, and a bar with a menu on a narrow one. */
export function AreaLayout({ home, main, secondary, children }: AreaLayoutProps): ReactElement {
  const user = useUser();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const name = fullName(user) || user.email;
  const operating =
    user.isOperator && home !== OPERATOR_PATHS.home
      ? [{ to: OPERATOR_PATHS.home, label: 'Operator', icon: Shield }]
      : [];
  const hasNews = main.some(({ count }) => count);

  return (
    <div className={styles.frame}>
      <a className={skipLink} href="#content">
        Skip to content
      </a>
      <header className={styles.side} data-open={isMenuOpen}>
        <div className={styles.bar} data-news={hasNews}>
          <Logo to={home} />
          <Button
            variant="circle"
            icon={isMenuOpen ? X : Menu}
            label="Menu"
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          />
        </div>
        <nav className={styles.menu} aria-label="Main" onClick={() => setMenuOpen(false)}>
          <Links to={main} home={home} />
          <Links to={[...operating, ...secondary]} home={home} />
          <div className={styles.account}>
            <Avatar name={name} url={user.photoUrl} size={32} />
            <div>
              <p>{name}</p>
              <p className={caption}>{user.company?.name ?? user.email}</p>
            </div>
            <LogOutButton variant="circle" icon={LogOut} label="Log out" />
          </div>
        </nav>
      </header>
      <main id="content" className={styles.content} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

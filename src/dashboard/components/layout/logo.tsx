import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { lockupClass, SiteMark } from '../../../ui/public/site-mark.js';
import { SITE_LOGO, SITE_NAME } from '../../app/brand.js';

export function Logo({ to }: { to: string }): ReactElement {
  return (
    <Link to={to} className={lockupClass}>
      <SiteMark url={SITE_LOGO} />
      {SITE_NAME}
    </Link>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { PublicFrame, PublicLink } from '../../core/contract/schemas/public-pages.js';
import { LANGUAGE_CODES } from '../../core/domain/languages.js';
import { AUTH_PATHS } from '../../core/domain/paths.js';
import { inLanguage, PUBLIC_PATHS } from '../../core/domain/public-paths.js';
import { LANGUAGE_NAMES, type PublicLanguage } from '../../core/messages/public/public-language.js';
import { LanguageContext } from '../messages/use-messages.js';
import { buttonClass } from '../primitives/button-class.js';
import { css, cx } from '../styles/css.js';
import { color, fontSize, hairline, space } from '../styles/tokens.js';
import { PageLink } from './page-link.js';
import { skipLink } from './page-styles.js';
import { GUTTER } from './section-styles.js';
import { lockupClass, SiteMark } from './site-mark.js';
import { type Visit, VisitContext } from './visit.js';

const outer = css({
  display: 'grid',
  gridTemplate: 'auto 1fr auto / minmax(0,1fr)',
  minHeight: '100dvh',
  '&>header,&>footer': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    paddingInline: GUTTER,
    background: color.surface,
  },
  '&>header': { columnGap: 'clamp(4px,4vw - 10px,28px)', borderBottom: hairline },
  '&>header>a': { minHeight: '58px' },
  '&>footer': {
    justifyContent: 'space-between',
    gap: space(3, 8),
    paddingBlock: space(6),
    borderTop: hairline,
    fontSize: fontSize.small,
  },
});

const links = css({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space(5),
  '& a': { paddingBlock: space(1), color: color.muted, textDecoration: 'none' },
  '& a:is(:hover,[aria-current])': { color: color.text },
  '& a[aria-current]': { fontWeight: 600 },
});

const mainMenu = css({
  fontWeight: 500,
  '@media (max-width:699px)': { order: 1, flexBasis: '100%', marginBlock: space(-1, 2) },
});
const accountMenu = css({
  display: 'flex',
  gap: space(1),
  marginLeft: 'auto',
  '@media (max-width:419px)': { fontSize: fontSize.small },
});

export interface PageFrameProps {
  frame: PublicFrame;
  spoken: PublicLanguage;
  /** The path and query of the page. */
  address: string;
  isSignedIn?: boolean;
  open?: Visit['open'];
  children: ReactNode;
}

/** The header and footer of a page that needs no account. */
export function PageFrame({
  frame,
  spoken,
  address,
  isSignedIn,
  open,
  children,
}: PageFrameProps): ReactElement {
  const { words } = spoken;
  const { language, defaultLanguage } = frame;
  const [path] = address.split('?');
  const back = address.startsWith('/home/') ? `?redirect=${encodeURIComponent(address)}` : '';
  const linkTo = ({ label, href }: PublicLink, index: number): ReactElement => (
    <PageLink key={index} href={href} aria-current={href === path ? 'page' : undefined}>
      {label}
    </PageLink>
  );
  return (
    <LanguageContext.Provider value={spoken}>
      <VisitContext.Provider value={{ words, language, defaultLanguage, open, isDrawn: !open }}>
        <div className={outer} lang={language}>
          <a className={skipLink} href="#content">
            {words.skipToContent}
          </a>
          <header>
            <PageLink href={PUBLIC_PATHS.home} className={lockupClass}>
              <SiteMark url={frame.logoUrl} />
              {frame.name}
            </PageLink>
            <nav className={cx(links, mainMenu)} aria-label={words.menus.main}>
              {frame.navigation.map(linkTo)}
            </nav>
            <nav className={accountMenu} aria-label={words.menus.account}>
              {isSignedIn ? (
                <PageLink href={AUTH_PATHS.entry} className={buttonClass({ variant: 'secondary' })}>
                  {words.dashboard}
                </PageLink>
              ) : (
                <>
                  <PageLink href={AUTH_PATHS.entry + back} className={buttonClass({ variant: 'text' })}>
                    {words.signIn}
                  </PageLink>
                  <PageLink href={AUTH_PATHS.employerRegister} className={buttonClass({})}>
                    {words.postJob}
                  </PageLink>
                </>
              )}
            </nav>
          </header>
          <main id="content" tabIndex={-1}>
            {children}
          </main>
          <footer>
            <nav className={links} aria-label={words.menus.pages}>
              {frame.footer.map(linkTo)}
            </nav>
            <nav className={links} aria-label={words.menus.language}>
              {LANGUAGE_CODES.map((code) => (
                <a
                  key={code}
                  href={inLanguage(address, { language: code, defaultLanguage })}
                  lang={code}
                  hrefLang={code}
                  aria-current={code === language || undefined}
                >
                  {LANGUAGE_NAMES[code]}
                </a>
              ))}
            </nav>
          </footer>
        </div>
      </VisitContext.Provider>
    </LanguageContext.Provider>
  );
}

import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { getPublicFrame } from '../../../core/contract/routes/pages.js';
import type { PublicFrame } from '../../../core/contract/schemas/public-pages.js';
import { PUBLIC_ENGLISH, type PublicLanguage } from '../../../core/messages/public/public-language.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { PageFrame } from '../../../ui/public/page-frame.js';
import { contentClass } from '../../../ui/public/section-styles.js';
import { SITE_LOGO, SITE_NAME } from '../../app/brand.js';
import { api, session } from '../../app/session.js';

export interface Spoken {
  frame: PublicFrame;
  spoken: PublicLanguage;
}

const BARE: Spoken = {
  frame: {
    name: SITE_NAME,
    logoUrl: SITE_LOGO ?? null,
    language: 'en',
    defaultLanguage: 'en',
    navigation: [],
    footer: [],
  },
  spoken: PUBLIC_ENGLISH,
};

/** It frames the next page while that loads. */
let latest = BARE;

/** The header and footer around a public page. */
export function LiveFrame({
  shown,
  children,
}: {
  shown: Spoken | undefined;
  children: ReactNode;
}): ReactElement {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const isSignedIn = Boolean(useStore(session.$user) ?? session.vault.read());
  const { frame, spoken } = shown ?? latest;
  useEffect(() => {
    latest = { frame, spoken };
    document.documentElement.lang = frame.language;
    return () => void (document.documentElement.lang = 'en');
  }, [frame, spoken]);
  return (
    <PageFrame
      {...{ frame, spoken, isSignedIn }}
      address={pathname + search}
      open={(path) => void navigate(path)}
    >
      {children}
    </PageFrame>
  );
}

async function loadFrame(signal: AbortSignal): Promise<Spoken> {
  return { ...(await api.call(getPublicFrame, { language: 'en' }, { signal })), spoken: PUBLIC_ENGLISH };
}

/** The same frame around an English screen that the server does not draw. Put a `Page` inside. */
export function PublicLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <LiveFrame shown={useRequest(loadFrame).data}>
      <div className={contentClass}>{children}</div>
    </LiveFrame>
  );
}

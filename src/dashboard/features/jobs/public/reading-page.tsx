import type { ReactElement } from 'react';
import { accentProperties } from '../../../../ui/public/company-screen.js';
import { ReadingScreen } from '../../../../ui/public/reading-screen.js';
import { useViewer } from '../viewer.js';
import { LivePage } from './live-page.js';

export function ReadingPage(): ReactElement {
  const { place } = useViewer();
  return (
    <LivePage>
      {(view) => (
        <div style={accentProperties(view)}>
          <ReadingScreen view={view} person={place} />
        </div>
      )}
    </LivePage>
  );
}

import { defineElements } from 'farhire/elements';
import type {} from 'farhire/elements/jsx';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, NavLink, Route, Routes } from 'react-router';

const root = document.getElementById('root') as HTMLElement;
const { origin = '', key, jobId, candidateId } = root.dataset;

defineElements({ origin, key });

const LANGUAGES = { en: 'English', es: 'Español', de: 'Deutsch', fr: 'Français', pt: 'Português' };

function Jobs({ lang }: { lang: string }) {
  const [viewed, setViewed] = useState<string[]>([]);
  return (
    <>
      <h1>Jobs for our readers</h1>
      <p>Jobs opened on this visit: {new Set(viewed).size}</p>
      <farhire-job-board
        lang={lang}
        theme="auto"
        page-size={5}
        url-sync
        onfarhire-job-view={({ detail }) => setViewed([...viewed, detail.jobId])}
      />
    </>
  );
}

function Spotlight({ lang }: { lang: string }) {
  return (
    <>
      <h1>This week</h1>
      <h2>A reader who is looking</h2>
      <farhire-candidate-card lang={lang} theme="auto" candidate-id={candidateId} />
      <h2>A job that we like</h2>
      <farhire-apply-button lang={lang} theme="auto" job-id={jobId} />
    </>
  );
}

function App() {
  const [lang, setLang] = useState('en');
  return (
    <BrowserRouter basename={new URL('.', import.meta.url).pathname}>
      <header>
        <strong>The Long Commute</strong>
        <nav>
          <NavLink to="/" end>
            Jobs
          </NavLink>
          <NavLink to="/spotlight">Spotlight</NavLink>
        </nav>
        <select
          aria-label="Language of the widgets"
          value={lang}
          onChange={({ target }) => setLang(target.value)}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
        <farhire-login lang={lang} theme="auto" />
      </header>
      <main>
        <Routes>
          <Route index element={<Jobs lang={lang} />} />
          <Route path="spotlight" element={<Spotlight lang={lang} />} />
        </Routes>
      </main>
    </BrowserRouter>
  );
}

createRoot(root).render(<App />);

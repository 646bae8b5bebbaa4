import { sha256 } from '../../platform/secret.js';

/** A browser that fails this test keeps the light colours. */
export const WITH_LIGHT_DARK = '@supports (color:light-dark(red,red))';

function colors(shade: (light: string, dark: string) => string): string {
  return `--accent: var(--farhire-accent, ${shade('#0b6b5d', '#5fd4bd')});
  --text: ${shade('#191d24', '#e9ecf1')};
  --muted: ${shade('#565f6c', '#a3acba')};
  --surface: ${shade('#fff', '#181c22')};
  --subtle: ${shade('#f5f6f8', '#111418')};
  --line: 1px solid ${shade('#e1e4e9', '#2e343e')};`;
}

/** For the pages of mailed links, which have no script. It follows `ui/styles/tokens.ts`. */
export const STYLESHEET = `
body:has(#static-page) { margin: 0 }

#static-page {
  ${colors((light) => light)}
  color-scheme: light;
  --gutter: max(16px, (100% - 1040px) / 2);
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100dvh;
  background: var(--subtle);
  color: var(--text);
  font: 15px/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, Inter, sans-serif;
  overflow-wrap: break-word;

  & :where(h1, p) { margin: 0 }
  & h1 { font-size: 1.47em; font-weight: 600; line-height: 1.3 }
  & a { color: var(--accent) }
  & > :is(header, footer) { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 0 var(--gutter) }
  & > header { min-height: 55px; border-bottom: var(--line); background: var(--surface) }
  & > header a { display: flex; align-items: center; gap: 8px; color: inherit; font-size: 1.2em; font-weight: 700; letter-spacing: -.02em; text-decoration: none }
  & > header img { height: 28px; max-width: 96px; object-fit: contain }
  & rect { fill: var(--accent) }
  & path { fill: none; stroke: var(--surface); stroke-width: 3; stroke-linecap: round }
  & circle { fill: var(--surface) }
  & > footer { justify-content: end; padding-block: 20px; border-top: var(--line); font-size: .87em }
  & > footer a { padding-block: 4px; color: var(--muted) }
  & main { padding: clamp(20px, 4vw, 32px) max(16px, (100% - 780px) / 2) 48px }
  & article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding: clamp(16px, 3vw, 24px); border: var(--line); border-radius: 12px; background: var(--surface) }
  
  & .button { display: inline-block; padding: 11px 24px; border: 0; border-radius: 8px; background: var(--accent); color: var(--surface); font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
  
}
${WITH_LIGHT_DARK} {
  #static-page { ${colors((light, dark) => `light-dark(${light}, ${dark})`)} color-scheme: light dark }
}
`;

export const STYLESHEET_PATH: string = `/page-${sha256(STYLESHEET).slice(0, 8)}.css`;

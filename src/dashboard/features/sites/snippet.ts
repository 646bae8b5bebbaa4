export interface BoardOptions {
  query: string;
  pageSize: string;
  lang: string;
  theme: string;
  hasFilters: boolean;
  syncsUrl: boolean;
  /** Empty for the default. */
  accent: string;
  radius: string;
}

export const DEFAULT_OPTIONS: BoardOptions = {
  query: '',
  pageSize: '',
  lang: '',
  theme: '',
  hasFilters: true,
  syncsUrl: false,
  accent: '',
  radius: '',
};

type Pair = [name: string, value: string];

export function attributesOf({ query, pageSize, lang, theme, hasFilters, syncsUrl }: BoardOptions): Pair[] {
  const filters = hasFilters ? '' : 'none';
  const texts = Object.entries({ query: query.trim(), 'page-size': pageSize, filters, lang, theme });
  const given = texts.filter(([, value]) => value);
  return syncsUrl ? [...given, ['url-sync', '']] : given;
}

/** White or black, whichever has more contrast with a `#rrggbb` colour, by WCAG's luminance. */
function inkOn(background: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(background.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > 0.179 ? '#000' : '#fff';
}

export function propertiesOf({ accent, radius }: BoardOptions): Pair[] {
  const properties = {
    '--farhire-accent': accent,
    '--farhire-on-accent': accent && inkOn(accent),
    '--farhire-radius': radius,
  };
  return Object.entries(properties).filter(([, value]) => value);
}

export function snippetOf(origin: string, key: string, options: BoardOptions): string {
  const quoted = (value: string): string =>
    value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
  const attributes = attributesOf(options).map(([name, value]) =>
    value ? ` ${name}="${quoted(value)}"` : ` ${name}`,
  );
  return `<script async src="${origin}/embed/v1.js" data-key="${key}"></script>\n<farhire-job-board${attributes.join('')}></farhire-job-board>`;
}

/** For the site's own stylesheet: a strict policy would block a `style` attribute. */
export function stylesOf(options: BoardOptions): string {
  const lines = propertiesOf(options).map(([name, value]) => `  ${name}: ${value};\n`);
  return lines.length > 0 ? `:root {\n${lines.join('')}}` : '';
}

export function policyOf(origin: string): string {
  return ['script-src', 'connect-src', 'img-src'].map((directive) => `${directive} ${origin};`).join('\n');
}

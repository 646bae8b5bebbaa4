function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Spellings of one word, and the term for them. A change here needs the index written again. */
export const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    k8s: 'kubernetes',
    js: 'javascript',
    postgres: 'postgresql',
    mongo: 'mongodb',
    cpp: 'c++',
    csharp: 'c#',
    fsharp: 'f#',
    objc: 'objectivec',
    reactjs: 'react',
    vuejs: 'vue',
    angularjs: 'angular',
    emberjs: 'ember',
    nuxtjs: 'nuxt',
    d3js: 'd3',
    sr: 'senior',
    jr: 'junior',
    apis: 'api',
    kpis: 'kpi',
    gpus: 'gpu',
    videos: 'video',
    studios: 'studio',
    portfolios: 'portfolio',
  }),
);

/** Words that only look like the plural of another. A change here needs the index written again. */
export const UNCHANGED_BY_NUMBER: ReadonlySet<string> = setOf(
  'kubernetes rails windows news canvas pandas jenkins saas paas iaas series devops mlops',
);

/** Each row's spellings find one another. They differ in their number of words, so no alias can join them. */
export const SPELLINGS: readonly (readonly string[])[] = [
  ['frontend', 'front end'],
  ['backend', 'back end'],
  ['fullstack', 'full stack'],
  ['fulltime', 'full time'],
  ['parttime', 'part time'],
  ['onsite', 'on site'],
  ['ecommerce', 'e commerce'],
  ['cybersecurity', 'cyber security'],
  ['healthcare', 'health care'],
  ['nodejs', 'node js'],
  ['nextjs', 'next js'],
  ['dotnet', 'dot net'],
];

/** Everyday words that also find what is named after them, which in turn finds only itself. */
export const ALSO_FINDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    node: 'nodejs',
    next: 'nextjs',
    nest: 'nestjs',
    express: 'expressjs',
    intern: 'internship',
  }),
);

/** Complete and rightly spelt even while nothing holds them, so that `java` never becomes JavaScript. */
export const ALWAYS_KNOWN: ReadonlySet<string> = setOf(`
  c c++ c# f# r r&d golang java javascript typescript dotnet net nodejs sql php ruby rust scala swift dart perl lua
  kotlin python elixir erlang haskell clojure julia react vue angular svelte rails django flask spring spark kafka
  redis git aws gcp azure sap sas ios css html qa ui ux ai ml hr pr seo intern
`);

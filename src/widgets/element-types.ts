// The custom-elements manifest is made from this file's interfaces and comments.

export interface FarhireOptions {
  /** Where the Farhire server is, such as `https://jobs.example.com`. */
  origin: string;
  /** The site's public key. Without one the board lists the marketplace, and applying opens the job's page. */
  key?: string;
}

export interface CommonProperties {
  /** `en`, `es`, `de`, `fr` or `pt`, with or without a region. By default the page's. */
  lang?: string;
  /** `light` by default. `auto` follows the visitor's system. */
  theme?: 'light' | 'dark' | 'auto';
}

/**
 * Lists and searches jobs, shows their details, and takes applications.
 * @tag farhire-job-board
 * @part board search filter group job eligibility detail description button input dialog application offers subscribe process tracker interview
 * @slot list-start - Between the filters and the jobs.
 * @slot list-end - Below the jobs.
 * @slot empty - In place of the message that there is no open job.
 * @slot no-matches - In place of the message that no job matches the search.
 * @slot job-start - Above the open job's text.
 * @slot job-end - Below the open job's text.
 */
export interface JobBoardProperties extends CommonProperties {
  /** The search to begin with. */
  query?: string;
  /** Lists only this company's jobs: its id, or the name that its jobs show. */
  company?: string;
  /** Lists only jobs that hire from this country (ISO 3166 alpha-2) or from anywhere. */
  country?: string;
  /** Lists only the jobs of this department. */
  department?: string;
  /** `department` lists the jobs under a heading for each. */
  groupBy?: 'department' | 'none';
  /** Jobs to a page, from 1 to 100. 20 by default, or 100 where they are grouped. */
  pageSize?: number;
  /** Which filters to offer, of `department workplace employment-type skills company posted`, or `none`. */
  filters?: string;
  /** Keeps the open job, the search and the filters in the page's address. */
  urlSync?: boolean;
}

/**
 * Opens the application form of one job.
 * @tag farhire-apply-button
 * @part button input dialog
 * @slot The button's label.
 */
export interface ApplyButtonProperties extends CommonProperties {
  /** The job's id. */
  jobId?: string;
  /** An imported job's id at its source, in place of `job-id`. */
  externalId?: string;
}

/**
 * Shows a candidate whose profile is public.
 * @tag farhire-candidate-card
 * @part candidate
 */
export interface CandidateCardProperties extends CommonProperties {
  /** The candidate's id. */
  candidateId?: string;
}

/**
 * Signs a visitor in and out, for all elements on the page.
 * @tag farhire-login
 * @part login button input dialog application tracker interview
 */
export type LoginProperties = CommonProperties;

export interface StyleProperties {
  /** Buttons and links. */
  '--farhire-accent'?: string;
  /** The text on a button. */
  '--farhire-on-accent'?: string;
  /** Text. */
  '--farhire-text'?: string;
  /** Secondary text. */
  '--farhire-muted'?: string;
  /** The background. */
  '--farhire-surface'?: string;
  /** The background of code blocks. */
  '--farhire-subtle'?: string;
  /** Lines. */
  '--farhire-border'?: string;
  /** Errors. */
  '--farhire-danger'?: string;
  /** A job that the visitor cannot take. */
  '--farhire-warning'?: string;
  /** Corners. 8px by default. */
  '--farhire-radius'?: string;
  /** The font family. By default the page's. */
  '--farhire-font'?: string;
  /** 15px by default. */
  '--farhire-font-size'?: string;
}

export interface EventDetails {
  /** The element has drawn its first content. */
  'farhire-ready': Record<string, never>;
  /** A job's details were opened. */
  'farhire-job-view': { jobId: string };
  /** Apply was pressed, whether the form opens here or elsewhere. */
  'farhire-apply-start': { jobId: string };
  /** An application was sent. */
  'farhire-apply': { jobId: string; applicationId: string };
  /** The visitor signed in. */
  'farhire-login': { userId: string };
  /** The visitor signed out, or their session ended. */
  'farhire-logout': Record<string, never>;
  /** Something could not be shown. */
  'farhire-error': { code: string };
}

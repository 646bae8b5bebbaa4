/**
 * A row for every call, from the files in `rows/`:
 * - `may`: the status that each caller gets
 * - `input`: valid input, or a function of the scene that gives it. See `filledIn`.
 * - `given`: things that must exist though the input doesn't name them
 * - `shows`: a thing, and the only callers whose reply holds it
 * - `spends`: set where one success spoils the next, so that each needs a scene of its own
 * - `file`, `headers`: an upload's bytes, and further headers
 * - `fetches`: the field whose address the server calls
 */
export const ROWS = Object.assign(
  {},
  ...Object.values(import.meta.glob('./rows/*.ts', { eager: true, import: 'rows' })),
);

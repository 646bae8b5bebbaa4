export type CsvValue = string | number | boolean | null | undefined;

/** Apostrophes that are already there count too, so that `unguardedCell` gives back exactly what was written. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A spreadsheet would run text that starts like a formula. A leading apostrophe keeps it text. */
function csvCell(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One record, with its line end. */
export function csvRow(values: readonly CsvValue[]): string {
  return `${values.map(csvCell).join(',')}\r\n`;
}

export function unguardedCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** Without its byte-order mark, Excel reads a file in the system's old encoding. */
export function csvFile(rows: readonly CsvValue[][]): string {
  return `\ufeff${rows.map(csvRow).join('')}`;
}

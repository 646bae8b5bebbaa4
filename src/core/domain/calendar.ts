const QUARTER_HOUR_MS = 15 * 60_000;
export const DAY_SECONDS = 86_400;
export const DAY_MS = 86_400_000;

// Making a formatter costs far more than using one.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

function dayFormat(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const format =
    dayFormats.get(key) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  dayFormats.set(key, format);
  return format;
}

export function isTimeZone(name: string): boolean {
  // Newer runtimes also take offsets such as +01:00, which know nothing of daylight saving.
  if (!/^[a-z]/i.test(name)) return false;
  try {
    dayFormat(name);
    return true;
  } catch {
    return false;
  }
}

/** The calendar day, as YYYY-MM-DD, that it is in a time zone at an instant. */
export function dayIn(instant: Date | number, timeZone: string): string {
  const [month = '', day = '', year = ''] = dayFormat(timeZone).format(instant).split('/');
  return `${year.padStart(4, '0')}-${month}-${day}`;
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The first instant after a calendar day. It is searched for, because some days have no midnight. */
export function endOfDay(day: string, timeZone: string): Date {
  let within = Date.parse(day) / QUARTER_HOUR_MS;
  let after = within + (2 * DAY_MS) / QUARTER_HOUR_MS;
  while (after - within > 1) {
    const middle = Math.floor((within + after) / 2);
    if (dayIn(middle * QUARTER_HOUR_MS, timeZone) > day) after = middle;
    else within = middle;
  }
  return new Date(after * QUARTER_HOUR_MS);
}

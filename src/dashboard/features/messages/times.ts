function daysAgo(date: Date): number {
  const midnight = (of: Date): number => Date.UTC(of.getFullYear(), of.getMonth(), of.getDate());
  return (midnight(new Date()) - midnight(date)) / 86_400_000;
}

export function clockTime(instant: string): string {
  return new Date(instant).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

/** The reader's own calendar day, in words. */
export function dayName(instant: string): string {
  const date = new Date(instant);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return (
    ['Today', 'Yesterday'][daysAgo(date)] ??
    date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year })
  );
}

export function timeOrDay(instant: string): string {
  return daysAgo(new Date(instant)) === 0 ? clockTime(instant) : dayName(instant);
}

import type { DataRouter } from 'react-router';

const ANALYTICS_DELAY_MS = 3000;
const MAX_QUIET_LAYOUT_SHIFT = 0.1;

interface LayoutShift extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
}

function warnOfLayoutShifts(): void {
  if (!PerformanceObserver.supportedEntryTypes.includes('layout-shift')) return;
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries() as LayoutShift[])
      if (value > MAX_QUIET_LAYOUT_SHIFT && !hadRecentInput)
        console.warn(`The layout of ${location.pathname} shifted by ${value.toFixed(2)}.`);
  }).observe({ type: 'layout-shift', buffered: true });
}

function deferAnalytics(router: DataRouter): void {
  const id = document.querySelector<HTMLMetaElement>('meta[name=analytics-id]')?.content;
  const hasOptedOut = 'globalPrivacyControl' in navigator && navigator.globalPrivacyControl;
  if (!id || hasOptedOut) return;
  setTimeout(() => {
    import('./analytics.js').then(
      ({ startAnalytics }) => startAnalytics(id, router),
      // Content blockers refuse it, and nothing depends on it.
      () => undefined,
    );
  }, ANALYTICS_DELAY_MS);
}

export function startMonitoring(router: DataRouter): void {
  warnOfLayoutShifts();
  deferAnalytics(router);
}

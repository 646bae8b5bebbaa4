import type { DataRouter } from 'react-router';

const dataLayer: IArguments[] = [];

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's tag takes an `arguments` object, and no array.
  dataLayer.push(arguments);
};

/** A query may hold a search or a token, and a title a person's name, so both give way to the path. */
function describePage(path: string, referrer: string): void {
  gtag('set', { page_location: location.origin + path, page_title: path, page_referrer: referrer });
}

export function startAnalytics(id: string, router: DataRouter): void {
  Object.assign(window, { dataLayer });
  let path = location.pathname;
  gtag('js', new Date());
  describePage(path, document.referrer && new URL(document.referrer).origin);
  gtag('config', id, { send_page_view: false, allow_google_signals: false });
  gtag('event', 'page_view');

  router.subscribe(({ location: { pathname } }) => {
    if (pathname === path) return;
    describePage(pathname, location.origin + path);
    gtag('event', 'page_view');
    path = pathname;
  });

  const src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

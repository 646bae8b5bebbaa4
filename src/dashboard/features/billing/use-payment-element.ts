import type { Appearance, Stripe, StripeElements } from '@stripe/stripe-js';
import { type RefObject, useEffect, useRef, useState } from 'react';

const LOAD_FAILURE = 'Stripe’s card form could not be loaded. Check your connection, or allow js.stripe.com.';

export interface PaymentElement {
  host: RefObject<HTMLDivElement | null>;
  /** Set once the card form can be used. */
  loaded?: { stripe: Stripe; elements: StripeElements };
  failure?: string;
  retry: () => void;
}

/** Stripe's frame can't read our tokens, so it is given the accent that the host is drawn in. */
function appearanceAt(host: HTMLElement): Appearance {
  const { color, fontFamily } = getComputedStyle(host);
  return {
    theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'stripe',
    variables: { colorPrimary: color, fontFamily, borderRadius: '8px' },
  };
}

/** Stripe.js is fetched here, so that it sees no page but the one on which someone pays. */
export function usePaymentElement(publishableKey: string, clientSecret: string): PaymentElement {
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<Pick<PaymentElement, 'loaded' | 'failure'>>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const shown = new AbortController();
    async function mount(): Promise<void> {
      const { loadStripe } = await import('@stripe/stripe-js/pure');
      const stripe = await loadStripe(publishableKey);
      if (shown.signal.aborted || !stripe || !host.current) return;
      const elements = stripe.elements({
        clientSecret,
        locale: 'en',
        appearance: appearanceAt(host.current),
      });
      const element = elements.create('payment', { wallets: { link: 'never' } });
      element.on('ready', () => setState({ loaded: { stripe, elements } }));
      element.on('loaderror', ({ error }) => setState({ failure: error.message ?? LOAD_FAILURE }));
      element.mount(host.current);
      shown.signal.addEventListener('abort', () => element.destroy());
    }
    setState({});
    mount().catch(() => shown.signal.aborted || setState({ failure: LOAD_FAILURE }));
    return () => shown.abort();
  }, [publishableKey, clientSecret, attempt]);

  return { host, ...state, retry: () => setAttempt(attempt + 1) };
}

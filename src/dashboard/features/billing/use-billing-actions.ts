import { useState } from 'react';
import { asApiError } from '../../../core/api/api-error.js';
import type { Purchase } from './checkout.js';

type Action = () => Promise<Purchase | null | void>;

export interface BillingActions {
  /** What waits for a card. */
  purchase: Purchase | null;
  closePurchase: () => void;
  /** For a dialog, which shows its own progress and failure. */
  perform: (action: Action) => Promise<void>;
  /** A button's props. One action runs at a time. */
  button: (name: string, action: Action) => { isBusy: boolean; onClick: () => void };
  failure: string | null;
}

export function useBillingActions(reload: () => void): BillingActions {
  const [purchase, setPurchase] = useState<Purchase | null>(null);
  const [busy, setBusy] = useState<string | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  async function perform(action: Action): Promise<void> {
    setFailure(null);
    setPurchase((await action().finally(reload)) ?? null);
  }

  return {
    purchase,
    failure,
    perform,
    closePurchase() {
      setPurchase(null);
      reload();
    },
    button: (name, action) => ({
      isBusy: busy === name,
      onClick() {
        if (busy) return;
        setBusy(name);
        perform(action)
          .catch((error: unknown) => setFailure(asApiError(error).message))
          .finally(() => setBusy(null));
      },
    }),
  };
}

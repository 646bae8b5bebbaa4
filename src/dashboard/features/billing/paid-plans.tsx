import { type ReactElement, useCallback } from 'react';
import { listPrices } from '../../../core/contract/routes/billing.js';
import type { Billing } from '../../../core/contract/schemas/billing.js';
import { isPaid, PLAN_NAMES } from '../../../core/domain/plans.js';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { row } from '../../../ui/styles/layout.js';
import { api, useUser } from '../../app/session.js';
import { Checkout } from './checkout.js';
import { Invoices } from './invoices.js';
import { PlanButton } from './plan-button.js';
import { PlanCards } from './plan-cards.js';
import { payOverdue } from './purchases.js';
import { SubscriptionSection } from './subscription-section.js';
import { Usage } from './usage.js';
import { useBillingActions } from './use-billing-actions.js';
import { formatDate } from './words.js';

export interface PaidPlansProps {
  billing: Billing;
  publishableKey: string;
  reload: () => void;
}

/** The screen's content where billing is on. */
export function PaidPlans({ billing, publishableKey, reload }: PaidPlansProps): ReactElement {
  const { plan, subscription, cancellationMessage } = billing;
  const isOwner = useUser().company?.role === 'owner';
  const priceList = useRequest(useCallback((signal) => api.call(listPrices, {}, { signal }), []));
  const prices = priceList.data?.prices;
  const actions = useBillingActions(reload);

  if (actions.purchase)
    return (
      <Checkout publishableKey={publishableKey} purchase={actions.purchase} onClose={actions.closePurchase} />
    );
  return (
    <>
      {!isOwner && <Notice>Only your company’s owner can change the plan.</Notice>}
      {subscription?.graceEndsAt && (
        <Notice tone="warning">
          <div className={row(2, 'space-between')}>
            The last payment did not go through.{' '}
            {isPaid(plan)
              ? `You keep ${PLAN_NAMES[plan]} until ${formatDate(subscription.graceEndsAt)} at the latest.`
              : `${PLAN_NAMES[subscription.plan]} returns once it is paid.`}
            {isOwner && (
              <Button isSmall {...actions.button('pay', () => payOverdue(subscription.plan))}>
                Pay the open invoice
              </Button>
            )}
          </div>
        </Notice>
      )}
      {cancellationMessage && <Notice>{cancellationMessage}</Notice>}
      {actions.failure && <Notice tone="danger">{actions.failure}</Notice>}
      {priceList.error && (
        <Notice tone="danger">
          <div className={row(2, 'space-between')}>
            The prices cannot be shown. {priceList.error.message}
            <Button isSmall onClick={priceList.reload}>
              Try again
            </Button>
          </div>
        </Notice>
      )}
      {subscription && isOwner && <SubscriptionSection subscription={subscription} actions={actions} />}
      <PlanCards
        current={plan}
        freeJobs={billing.freeJobs}
        prices={prices}
        actionFor={(offered) =>
          isOwner &&
          prices &&
          isPaid(offered) && (
            <PlanButton
              plan={offered}
              price={prices[offered]}
              subscription={subscription}
              actions={actions}
            />
          )
        }
      />
      <Usage billing={billing} />
      {isOwner && (
        <Invoices key={[subscription?.plan, subscription?.renewsAt, subscription?.graceEndsAt].join()} />
      )}
    </>
  );
}

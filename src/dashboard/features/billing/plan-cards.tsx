import { Check, Minus } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { Price } from '../../../core/contract/schemas/billing.js';
import { type Plan, PLANS } from '../../../core/contract/vocabulary.js';
import { ALLOWANCES, isPaid, limitsOf, type PaidPlan, PLAN_NAMES } from '../../../core/domain/plans.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { css, cx } from '../../../ui/styles/css.js';
import { card, columns, row, stack } from '../../../ui/styles/layout.js';
import { muted } from '../../../ui/styles/text.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { ALLOWANCE_NAMES, formatInterval, formatMoney } from './words.js';

const planCard = cx(
  card,
  css({
    display: 'flex',
    flexDirection: 'column',
    alignSelf: 'stretch',
    gap: space(3),
    '&[data-current=true]': { borderColor: color.accent, boxShadow: `0 0 0 1px ${color.accent}` },
    '& b': { color: color.text, fontSize: '1.9em', lineHeight: 1.2 },
    '& ul': { flex: 1 },
  }),
);

const features = cx(
  stack(1.5),
  css({
    '& li': { display: 'flex', alignItems: 'center', gap: space(2) },
    '& li:not([class]) svg': { color: color.accent },
  }),
);

export function Features({ plan, freeJobs }: { plan: Plan; freeJobs?: number }): ReactElement {
  return (
    <ul className={features}>
      {ALLOWANCES.map((allowance) => (
        <li key={allowance}>
          <Icon of={Check} /> {limitsOf(plan, freeJobs)[allowance] ?? 'Unlimited'}{' '}
          {ALLOWANCE_NAMES[allowance].counted}
        </li>
      ))}
      <li className={isPaid(plan) ? undefined : muted}>
        <Icon of={isPaid(plan) ? Check : Minus} />{' '}
        {isPaid(plan) ? 'Company video on your jobs' : 'No company video'}
      </li>
    </ul>
  );
}

export interface PlanCardsProps {
  current: Plan;
  freeJobs: number;
  /** Undefined until Stripe has told them. */
  prices: Record<PaidPlan, Price> | undefined;
  actionFor: (plan: Plan) => ReactNode;
}

export function PlanCards({ current, freeJobs, prices, actionFor }: PlanCardsProps): ReactElement {
  return (
    <div className={columns(220)}>
      {PLANS.map((plan) => {
        const price = prices && (isPaid(plan) ? prices[plan] : { ...prices.pro, amount: 0 });
        return (
          <section
            key={plan}
            className={planCard}
            data-current={plan === current}
            aria-label={PLAN_NAMES[plan]}
          >
            <div className={row(2, 'space-between')}>
              <h2>{PLAN_NAMES[plan]}</h2>
              {plan === current && <Badge tone="accent">Your plan</Badge>}
            </div>
            <p className={muted}>
              <b>{price ? formatMoney(price) : '–'}</b> {price && formatInterval(price)}
            </p>
            <Features plan={plan} freeJobs={freeJobs} />
            {actionFor(plan)}
          </section>
        );
      })}
    </div>
  );
}

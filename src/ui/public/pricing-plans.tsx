import type { ReactElement } from 'react';
import type { PageOfKind } from '../../core/contract/schemas/public-pages.js';
import { PLANS } from '../../core/contract/vocabulary.js';
import { AUTH_PATHS, EMPLOYER_PATHS } from '../../core/domain/paths.js';
import { ALLOWANCES, isPaid, limitsOf, PLAN_NAMES } from '../../core/domain/plans.js';
import { buttonClass } from '../primitives/button-class.js';
import { Notice } from '../primitives/notice.js';
import { css, cx } from '../styles/css.js';
import { card, columns, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { color, hairline, space } from '../styles/tokens.js';
import { PageLink } from './page-link.js';
import { usePublicLanguage } from './visit.js';

const plan = css({
  '& b': { color: color.text, fontSize: '2.4em', lineHeight: 1.1, letterSpacing: '-.03em' },
  '& dl>div': {
    display: 'flex',
    justifyContent: 'space-between',
    gap: space(3),
    paddingBlock: space(2),
    borderTop: hairline,
  },
  '& dd': { fontWeight: 600, whiteSpace: 'nowrap' },
});

export function PricingPlans({ page: { prices, freeJobs } }: { page: PageOfKind<'pricing'> }): ReactElement {
  const { locale, words } = usePublicLanguage();
  return (
    <div className={stack(4)}>
      {!prices && <Notice tone="warning">{words.noPrices}</Notice>}
      <div className={columns(260, 5)}>
        {PLANS.map((name) => {
          const price = prices && (isPaid(name) ? prices[name] : { ...prices.pro, amount: 0 });
          const limits = limitsOf(name, freeJobs);
          const period = price?.intervalCount.toLocaleString(locale, {
            style: 'unit',
            unit: price.interval,
            unitDisplay: 'long',
          });
          return (
            <section key={name} className={cx(card, stack(4), plan)}>
              <h2>{isPaid(name) ? PLAN_NAMES[name] : words.free}</h2>
              {price && (
                <p className={muted}>
                  <b>
                    {price.amount.toLocaleString(locale, {
                      style: 'currency',
                      currency: price.currency,
                      trailingZeroDisplay: 'stripIfInteger',
                    })}
                  </b>{' '}
                  {isPaid(name) && period && words.every(period.replace(/^1\s/, ''))}
                </p>
              )}
              <dl>
                {ALLOWANCES.map((allowance) => (
                  <div key={allowance}>
                    <dt className={muted}>{words.allowances[allowance]}</dt>
                    <dd>{limits[allowance]?.toLocaleString(locale) ?? words.unlimited}</dd>
                  </div>
                ))}
                <div>
                  <dt className={muted}>{words.companyVideo}</dt>
                  <dd>{isPaid(name) ? words.included : '–'}</dd>
                </div>
              </dl>
              <PageLink
                href={isPaid(name) ? EMPLOYER_PATHS.upgrade : AUTH_PATHS.employerRegister}
                className={buttonClass({ variant: name === 'pro' ? 'primary' : 'outline' })}
              >
                {words.startHiring}
              </PageLink>
            </section>
          );
        })}
      </div>
    </div>
  );
}

import type { Money, Price } from '../../../core/contract/schemas/billing.js';
import type { Allowance } from '../../../core/domain/plans.js';

export const ALLOWANCE_NAMES: Record<Allowance, { title: string; counted: string }> = {
  activeJobs: { title: 'Active jobs', counted: 'active jobs' },
  invites: { title: 'Invites this month', counted: 'invites a month' },
  chats: { title: 'New chats this month', counted: 'new chats a month' },
  members: { title: 'Members', counted: 'members' },
};

export function formatMoney({ amount, currency }: Money): string {
  return amount.toLocaleString('en', { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
}

export function formatInterval({ interval, intervalCount }: Price): string {
  return intervalCount === 1 ? `a ${interval}` : `every ${intervalCount} ${interval}s`;
}

export function formatPrice(price: Price): string {
  return `${formatMoney(price)} ${formatInterval(price)}`;
}

/** In UTC, so that it names the same day as the server's messages and mail. */
export function formatDate(instant: string): string {
  return new Date(instant).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });
}

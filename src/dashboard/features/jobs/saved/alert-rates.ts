import type { AlertRate } from '../../../../core/contract/schemas/saved.js';
import type { Option } from '../../../../ui/primitives/select-field.js';

export const ALERT_RATES: Option<AlertRate>[] = [
  { value: 'daily', label: 'Daily email' },
  { value: 'weekly', label: 'Weekly email' },
  { value: 'off', label: 'No email' },
];

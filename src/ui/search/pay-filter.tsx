import { type ReactElement, useState } from 'react';
import { SALARY_PERIODS, type SalaryPeriod } from '../../core/contract/vocabulary.js';
import type { SearchChoices } from '../../core/domain/job-search-url.js';
import { amountError, amountIn } from '../../core/domain/typed-number.js';
import { SelectField } from '../primitives/select-field.js';
import { TextField } from '../primitives/text-field.js';
import { usePublicLanguage } from '../public/visit.js';
import { columns, stack } from '../styles/layout.js';
import { caption } from '../styles/text.js';
import type { ChangeChoices } from './filter-words.js';
import { useDraft } from './use-draft.js';

interface Unit {
  currency: string;
  period: SalaryPeriod;
}

export interface PayFilterProps extends Pick<SearchChoices, 'salary'> {
  /** Those in which the found jobs pay, most common first. */
  currencies: string[];
  onChange: ChangeChoices;
}

export function PayFilter({ salary, currencies, onChange }: PayFilterProps): ReactElement | null {
  const { t, words } = usePublicLanguage();
  const [picked, setPicked] = useState<Unit>();
  const { currency, period } = salary ?? picked ?? { currency: currencies[0], period: 'year' as const };
  const [amount, setAmount] = useDraft(
    String(salary?.min ?? ''),
    (text) => {
      const min = amountIn(text);
      onChange({ salary: min && currency ? { min, currency, period } : undefined }, 'typed');
    },
    (text) => String(amountIn(text) || ''),
  );
  if (!currency) return null;

  function pick(unit: Unit): void {
    setPicked(unit);
    if (salary) onChange({ salary: { ...salary, ...unit } });
  }

  return (
    <div className={stack(2)}>
      <TextField
        label={words.leastPay}
        name="pay"
        inputMode="decimal"
        error={amountError(amount, words.amountHint)}
        placeholder={words.anyAmount}
        value={amount}
        onChange={(text) => {
          setPicked({ currency, period });
          setAmount(text);
        }}
      />
      <div className={columns(90, 2)}>
        <SelectField<string>
          label={words.currency}
          name="currency"
          hidesLabel
          options={[...new Set([...currencies, currency])].map((value) => ({ value, label: value }))}
          value={currency}
          onChange={(code) => pick({ currency: code, period })}
        />
        <SelectField<SalaryPeriod>
          label={words.payPeriod}
          name="period"
          hidesLabel
          options={SALARY_PERIODS.map((value) => ({ value, label: t.periods[value] }))}
          value={period}
          onChange={(per) => pick({ currency, period: per })}
        />
      </div>
      {salary && <p className={caption}>{words.otherPayLeftOut(currency)}</p>}
    </div>
  );
}

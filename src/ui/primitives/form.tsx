import { useSignals } from '@preact/signals-react/runtime';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type ApiError, asApiError } from '../../core/api/api-error.js';
import { stack } from '../styles/layout.js';
import { Notice } from './notice.js';
import type { FormState } from './use-form.js';

export interface FormProps<Values> {
  form: FormState<Values>;
  /** Where it rejects, the errors are shown and what was typed stays. */
  onSubmit: (values: Values) => Promise<unknown>;
  /** Words a failure that belongs to no field. By default the server's message is shown. */
  explain?: (error: ApiError) => string;
  /** The buttons. A failure shows just above them. */
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A long form's buttons may stick to the window, far from the place of its failure. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function Form<Values>({
  form,
  onSubmit,
  explain,
  actions,
  className = stack(),
  children,
}: FormProps<Values>): ReactElement {
  useSignals();
  // As state, it draws the form again at once, and React then subscribes to the signals. Otherwise it does so after
  // the paint, and undoes what was typed or filled in until then.
  const [element, setElement] = useState<HTMLFormElement | null>(null);
  const { values, errors, failure, isBusy } = form;

  function pointAt(error: ApiError): void {
    const invalid = element?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else failure.value = explain?.(error) ?? error.message;
  }

  async function submit(): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    errors.value = {};
    failure.value = null;
    try {
      await onSubmit(values.value);
    } catch (caught) {
      const error = asApiError(caught);
      errors.value = error.fields;
      // The fields have drawn their errors by then.
      setTimeout(() => pointAt(error));
    }
    isBusy.value = false;
  }

  return (
    <form
      ref={setElement}
      className={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        void submit();
      }}
    >
      {children}
      {failure.value && (
        <div ref={reveal}>
          <Notice tone="danger">{failure.value}</Notice>
        </div>
      )}
      {actions}
    </form>
  );
}

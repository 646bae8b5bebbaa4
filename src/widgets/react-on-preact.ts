// The build puts this in React's place. It is the part of `preact/compat` that the shared components use:
// the whole of it would cost every board another kilobyte.
import type { ReadableAtom } from 'nanostores';
import { type ComponentChild, options, render } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';

export { createContext, createElement } from 'preact';
export * from 'preact/hooks';

/** The signals library reads it. */
export const version = '19';

export function createRoot(container: Element): {
  render: (child: ComponentChild) => void;
  unmount: () => void;
} {
  return { render: (child) => render(child, container), unmount: () => render(null, container) };
}

export function useSyncExternalStore<Value>(
  subscribe: (onChange: () => void) => () => void,
  read: () => Value,
): Value {
  const value = read();
  const [[latest], redraw] = useState([{ value, read }] as const);
  Object.assign(latest, { value, read });
  useLayoutEffect(() => {
    const check = (): unknown => latest.read() === latest.value || redraw([latest]);
    check();
    return subscribe(check);
  }, [subscribe, latest]);
  return value;
}

/** Stands in for `@nanostores/react`, whose filter by keys only spares redraws and brings much code along. */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  return useSyncExternalStore(
    useCallback((onChange) => store.listen(onChange), [store]),
    () => store.get(),
  );
}

// React's `onChange` fires at each keystroke, where the platform's waits until the field is left.
options.vnode = ({ type, props }) => {
  const given = props as Record<string, unknown>;
  if (type === 'textarea' || (type === 'input' && !/file|checkbox|radio/.test(given.type as string))) {
    given.onInput = given.onChange;
    given.onChange = undefined;
  }
};
export { Fragment } from 'preact';

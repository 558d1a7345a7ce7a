import { createContext, use, useLayoutEffect } from 'react';

/** Stops the parts of the page around it from being held as they are, until what it returns is called. */
export const FreshContext = createContext<(() => () => void) | null>(null);

/** For what acts on the table, such as a dialog or a menu: all around it stays up to date while it is mounted. */
export function useFresh(): void {
  const keepFresh = use(FreshContext);
  useLayoutEffect(() => keepFresh?.(), [keepFresh]);
}

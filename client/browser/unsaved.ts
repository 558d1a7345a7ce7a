import { useEffect } from 'react';
import { observable } from './observable.ts';

/** How many things would be lost with the page: edited forms, and commands that have no answer yet. */
export const unsavedWork = observable(0);

/** Keeps a reload and closing the tab from throwing work away unasked. */
export function guardUnsavedWork(): void {
  addEventListener('beforeunload', (event) => {
    if (unsavedWork.get() > 0) event.preventDefault();
  });
}

export function useUnsavedWork(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    unsavedWork.set(unsavedWork.get() + 1);
    return () => unsavedWork.set(unsavedWork.get() - 1);
  }, [isUnsaved]);
}

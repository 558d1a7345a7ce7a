import { useEffect, useEffectEvent } from 'react';
import { observable } from './observable.ts';

interface Work {
  /** Called when Back is pressed, which then leaves the page as it is. */
  onBack?: () => void;
}

/** All that would be lost with the page: edited forms, and commands that have no answer yet. Oldest first. */
export const unsavedWork = observable<readonly Work[]>([]);

/** An entry of the tab's history is `beneath` the copy of it that was pushed for Back to take off. */
interface Marks {
  back?: 'beneath' | 'copy';
}

const marks = () => (history.state ?? {}) as Marks;

function catchNextBack(): void {
  if (marks().back === 'copy') return;
  history.replaceState({ ...marks(), back: 'beneath' }, '');
  history.pushState({ ...marks(), back: 'copy' }, '');
}

/** Keeps Back, a reload and closing the tab from throwing work away unasked. */
export function guardUnsavedWork(): void {
  addEventListener('beforeunload', (event) => {
    if (unsavedWork.get().length > 0) event.preventDefault();
  });
  // Safari on a phone never asks at `beforeunload`, so Back is caught here.
  addEventListener('popstate', () => {
    if (marks().back !== 'beneath') return;
    const onBack = unsavedWork.get().findLast((work) => work.onBack)?.onBack;
    if (!onBack) {
      history.back();
      return;
    }
    catchNextBack();
    onBack();
  });
}

export function useUnsavedWork(isUnsaved: boolean, onBack?: () => void): void {
  const catchesBack = onBack !== undefined;
  const back = useEffectEvent(() => onBack?.());
  useEffect(() => {
    if (!isUnsaved) return;
    const work: Work = catchesBack ? { onBack: () => back() } : {};
    if (catchesBack) catchNextBack();
    unsavedWork.set([...unsavedWork.get(), work]);
    return () => unsavedWork.set(unsavedWork.get().filter((each) => each !== work));
  }, [isUnsaved, catchesBack]);
}

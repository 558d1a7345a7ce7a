import { useEffect, useRef, type FocusEvent } from 'react';
import type { StoryPlace } from '../../table/index.ts';
import { isShown, takeLostFocus } from '../../ui/index.ts';

/** Keeps the keyboard in the story's pane as it changes. Coming back from an excerpt, it is on the line that led there. */
export function usePaneFocus(place: StoryPlace) {
  const pane = useRef<HTMLElement>(null);
  const lastOnPage = useRef<Element>(null);
  const shown = useRef(place);

  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    const scrollers = pane.current?.querySelectorAll('.story-page, .feed-scroll') ?? [];
    takeLostFocus([lastOnPage.current, ...scrollers].find(isShown));
  }, [place]);

  const onPageFocus = ({ target }: FocusEvent) => void (lastOnPage.current = target);
  return { pane, onPageFocus };
}

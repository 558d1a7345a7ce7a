// The browser's Back closes what is open, a step at a time, and only then leaves the table.
import { useEffect, useEffectEvent, useRef } from 'react';

interface Layer {
  /** How many presses of Back it takes. */
  steps: number;
  onBack: () => void;
}

/** The topmost last. */
const layers = new Set<Layer>();

/** How many copies of this page lie under the current entry of the tab's history. */
const markedDepth = () => (history.state as { depth?: number } | null)?.depth;

let depth = markedDepth() ?? 0;

/** Each step has an entry from the start, since Chrome's Back skips those that a page adds without a press. */
function addEntries(): void {
  const steps = [...layers].reduce((total, layer) => total + layer.steps, 0);
  while (depth < steps) {
    history.replaceState({ ...history.state, depth }, '');
    history.pushState({ ...history.state, depth: ++depth }, '');
  }
}

export function catchBack(): void {
  addEventListener('popstate', () => {
    // A new link in the address bar comes here too, with no mark.
    const isBack = (markedDepth() ?? Infinity) < depth;
    depth = markedDepth() ?? 0;
    if (!isBack) return;
    const top = [...layers].findLast(({ steps }) => steps > 0);
    // What was closed by a button has left its entry behind.
    if (top) top.onBack();
    else history.back();
  });
}

/** Back calls `onBack` while there are `steps` to take. Whatever was mounted last comes first. */
export function useBack(steps: number, onBack: () => void): void {
  const back = useEffectEvent(onBack);
  const layer = useRef<Layer>(null);
  useEffect(() => {
    const added = (layer.current = { steps: 0, onBack: () => back() });
    layers.add(added);
    return () => void layers.delete(added);
  }, []);
  // After every render, since Back may have been answered with a question, and closed nothing.
  useEffect(() => {
    if (layer.current) layer.current.steps = steps;
    addEntries();
  });
}

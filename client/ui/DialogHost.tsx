import { createContext, use, useCallback, useRef, useState, type ReactNode } from 'react';
import { Part } from './Part.tsx';

/** Draws a dialog, given the function that closes it. */
type Draw = (close: () => void) => ReactNode;

const OpenContext = createContext<((draw: Draw) => void) | null>(null);

/**
 * Holds the open dialogs above the page. The row or card that opened one can move or go at any moment,
 * as others play, and a dialog drawn inside it would go too.
 */
export function DialogHost({ children }: { children: ReactNode }) {
  const [dialogs, setDialogs] = useState<{ key: number; node: ReactNode }[]>([]);
  const opened = useRef(0);
  const open = useCallback((draw: Draw) => {
    const key = opened.current++;
    const node = draw(() => setDialogs((all) => all.filter((each) => each.key !== key)));
    setDialogs((all) => [...all, { key, node }]);
  }, []);

  return (
    <OpenContext value={open}>
      {children}
      {dialogs.map(({ key, node }) => (
        <Part key={key}>{node}</Part>
      ))}
    </OpenContext>
  );
}

/** `draw` is called once, so a dialog reads for itself whatever may change while it is open. */
export function useOpenDialog() {
  const open = use(OpenContext);
  if (!open) throw new Error('This component belongs inside a DialogHost.');
  return open;
}

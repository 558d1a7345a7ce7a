import { useEffect, useState } from 'react';

/** Longer than this, and a wait is worth a word. */
const PATIENCE_MS = 600;

/** Whether something has been so, without a break, for a while. */
export function useHasLasted(isSo: boolean, ms = PATIENCE_MS): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  if (hasLasted && !isSo) setHasLasted(false);
  useEffect(() => {
    if (!isSo) return;
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [isSo, ms]);
  return hasLasted && isSo;
}

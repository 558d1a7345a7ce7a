import { useRef, useState } from 'react';

/** Work that a press starts, such as an HTTP request: one at a time, with its failure kept for showing. */
export function useTask() {
  const running = useRef(false);
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  /** Resolves to nothing if the work failed, or if other work was still running. */
  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (running.current) return undefined;
    running.current = true;
    setPending(true);
    setRefusal(undefined);
    try {
      return await work();
    } catch (error) {
      setRefusal(error instanceof Error ? error.message : String(error));
      return undefined;
    } finally {
      running.current = false;
      setPending(false);
    }
  }

  return { run, pending, refusal, dismiss: () => setRefusal(undefined) };
}

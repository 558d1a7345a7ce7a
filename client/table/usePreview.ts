import { useEffect, useState } from 'react';
import type { Command, Previewed, PreviewOf, PreviewOptions } from '../connection/index.ts';
import { useLive, useTable } from './context.ts';

/** Long enough that dragging a slider asks a few times and not at every step. */
const SETTLE_MS = 70;

/**
 * What a command would do, asked again whenever it or the table changes.
 * The last answer stays until the next one comes, and `current` says whether it is for this very command.
 */
export function usePreview<Asked extends Command>(command: Asked | undefined, options: PreviewOptions = {}) {
  const { connection } = useTable();
  const live = useLive();
  const request = command && JSON.stringify([command, options]);
  const [last, setLast] = useState<{ request: string; answer: Previewed<PreviewOf<Asked>> }>();

  useEffect(() => {
    if (!request) return;
    let wanted = true;
    const timer = setTimeout(() => {
      void connection.preview(...(JSON.parse(request) as [Asked, PreviewOptions])).then((answer) => {
        if (wanted) setLast({ request, answer });
      });
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [connection, request, live.seq, live.status]);

  const answer = request ? last?.answer : undefined;
  return {
    result: answer?.type === 'previewed' ? answer.result : undefined,
    refusal: answer?.type === 'refused' ? answer.message : undefined,
    current: last?.request === request,
  };
}

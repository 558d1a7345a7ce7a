import { useEffect, useState } from 'react';
import type { Command, RefusedReply } from '../../../connection/index.ts';
import { describeCommand, useDescriptors, useSeat } from '../../../table/index.ts';

const AWAY = 'The table cannot be reached just now, so nothing was moved.';
const NOTICE_MS = 10_000;

export interface Problem {
  message: string;
  /** What was refused, if it was the table that refused it. */
  refused?: { command: Command; code: RefusedReply['code'] };
}

/** Sends what is done on the map. Unlike a button, the map can have several commands on their way at once. */
export function useMapSender() {
  const { connection, sends } = useSeat();
  const descriptors = useDescriptors();
  const [problem, setProblem] = useState<Problem>();
  const [last, setLast] = useState<{ seq: number; type: Command['type'] }>();
  useEffect(() => {
    const timer = problem && window.setTimeout(() => setProblem(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const isAway = () => connection.getSnapshot().status !== 'live';

  async function send(command: Command) {
    const { state } = connection.getSnapshot();
    if (!state) return;
    setProblem(undefined);
    const label = describeCommand(state, command, descriptors.get(command.type));
    const outcome = await sends.send({ command }, label, () => true);
    if (outcome?.type === 'ack') setLast({ seq: outcome.seq, type: command.type });
    if (outcome?.type === 'refused')
      setProblem({ message: outcome.message, refused: { command, code: outcome.code } });
  }

  /** A move is not kept for later. One that is cut off settles at once, and waits among the unfinished commands. */
  async function sendMove(command: Command) {
    if (isAway()) {
      setProblem({ message: AWAY });
      return;
    }
    let stopWatching = () => {};
    const cutOff = new Promise<void>((resolve) => {
      stopWatching = connection.subscribe(() => {
        if (isAway()) resolve();
      });
    });
    await Promise.race([send(command), cutOff]);
    stopWatching();
  }

  return { send, sendMove, problem, setProblem, last };
}

export type MapSender = ReturnType<typeof useMapSender>;

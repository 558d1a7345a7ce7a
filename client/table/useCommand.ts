import { useRef, useState } from 'react';
import type { Ack, Command, Expired, Refused, SendOptions } from '../connection/index.ts';
import { turnKey } from '../turns/waiting.ts';
import { useTask } from '../ui/useTask.ts';
import { useSeat } from './context.ts';

/** A command with its physical dice and `force`: what a form edits, and what a feed entry keeps for the GM. */
export interface Order<Asked extends Command = Command> extends Pick<SendOptions, 'dice' | 'force'> {
  command: Asked;
}

/** Sends one command at a time. Show `refusal` beside the control, and give the control `pending`. */
export function useCommand() {
  const { connection } = useSeat();
  const { run, pending } = useTask();
  const [failure, setFailure] = useState<{ order: Order; outcome: Refused | Expired; turn: string }>();
  const unanswered = useRef<{ request: string; id: string }>(undefined);

  /** Resolves to the ack, or to nothing if the command did not go through. */
  const send = (command: Command, { dice, force }: Omit<Order, 'command'> = {}): Promise<Ack | undefined> =>
    run(async () => {
      setFailure(undefined);
      const order = { command, dice, force };
      const request = JSON.stringify(order);
      // An expired command may have happened, so asking for it again must carry the same id (G2).
      const id = unanswered.current?.request === request ? unanswered.current.id : undefined;
      const outcome = await connection.send(command, { dice, force, id });
      unanswered.current = outcome.type === 'expired' ? { request, id: outcome.id } : undefined;
      if (outcome.type === 'ack') return outcome;
      setFailure({ order, outcome, turn: turnKey(connection.getSnapshot().state) });
      return undefined;
    });

  return { send, pending, failure, refusal: failure?.outcome.message, dismiss: () => setFailure(undefined) };
}

export type Sender = ReturnType<typeof useCommand>;

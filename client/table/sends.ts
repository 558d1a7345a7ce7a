import { sameJson } from '../../shared/json.ts';
import { observable } from '../browser/observable.ts';
import type { Command, Expired, Outcome, RefusedReply, SendOptions } from '../connection/index.ts';
import type { TableConnection } from './context.ts';

/** A command with its physical dice and `force`: what a form edits, and what a feed entry keeps for the GM. */
export interface CommandRequest<Asked extends Command = Command> extends Pick<
  SendOptions,
  'dice' | 'force' | 'id'
> {
  command: Asked;
}

/** A command that is waiting for its answer, or that failed where no form could say so. */
export interface Send {
  key: number;
  request: CommandRequest;
  label: string;
  /** Only while it is certain not to have left. */
  cancel?: () => void;
  failure?: RefusedReply | Expired;
}

/** This page's unfinished commands. They outlive the form that sent them, and stay in sight until they end. */
export function trackSends(connection: TableConnection) {
  const all = observable<readonly Send[]>([]);
  const forget = (key: number) => all.set(all.get().filter((each) => each.key !== key));
  const isLive = () => connection.getSnapshot().status === 'live';
  let count = 0;

  /** `hasOwner` says whether the control that sent it is still there to show a refusal. */
  async function send(
    request: CommandRequest,
    label: string,
    hasOwner = () => false,
  ): Promise<Outcome | undefined> {
    // An expired command may have happened, so asking for it again must carry the same id (G2).
    const earlier = all.get().find((each) => each.failure && sameJson(each.request, request));
    const id = earlier?.failure?.type === 'expired' ? earlier.failure.id : request.id;
    if (earlier) forget(earlier.key);

    const key = count++;
    const change = (fields: Partial<Send>) =>
      all.set(all.get().map((each) => (each.key === key ? { ...each, ...fields } : each)));
    const withdrawal = new AbortController();
    const cancel = id === undefined && !isLive() ? () => withdrawal.abort() : undefined;
    const stopWatching = connection.subscribe(() => {
      if (cancel && isLive()) change({ cancel: undefined });
    });
    all.set([...all.get(), { key, request, label, cancel }]);

    const outcome = await connection.send(request.command, { ...request, id, signal: withdrawal.signal });
    stopWatching();
    const isCancelled = withdrawal.signal.aborted && outcome.type === 'refused';
    if (outcome.type === 'ack' || isCancelled || (outcome.type === 'refused' && hasOwner())) forget(key);
    else change({ cancel: undefined, failure: outcome });
    return isCancelled ? undefined : outcome;
  }

  return { all, send, forget };
}

export type Sends = ReturnType<typeof trackSends>;

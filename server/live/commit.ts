import { isCorrection } from '../../shared/engine/model/corrections.ts';
import { required } from '../../shared/required.ts';
import { UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Node } from './node.ts';
import { BARRED } from '../stores/store.ts';
import { Batch } from './batch.ts';
import { announce } from './node-messages.ts';
import { isErrorReply, type QueuedCommand } from './queued-command.ts';
import type { Replica } from './replica.ts';

/** A correction that takes longer than this would lose every race to a table in play at another node. */
const SLOW_MS = 100;

/**
 * What came of each command, for good. G2: a refused retry's first sending may still be on a slow link or in a
 * frozen node, and the rules may allow it by the time it arrives. So it is barred before the refusal is told.
 */
export async function commit(
  node: Node,
  replica: Replica,
  commands: QueuedCommand[],
): Promise<Batch['outcomes']> {
  const outcomes = await append(node, replica, commands);
  const [first] = commands;
  if (first?.losses && isCorrection(first.request.command))
    announce(node.store, replica.id, { type: 'hold', ms: 0 });
  if (!commands.some(({ request }) => request.retry)) return outcomes;
  const keys = outcomes.flatMap(([{ key, request }, outcome]) =>
    key && request.retry && isErrorReply(outcome) && outcome.code !== 'unavailable' ? key : [],
  );
  if (keys.length === 0) return outcomes;

  await node.store.barCommands(replica.id, keys);
  // The first sending may have got in just ahead of the bar.
  const landed = await node.store.findCommands(replica.id, keys);
  await replica.catchUp();
  return outcomes.map(([queued, outcome]) => {
    const seq = landed.get(queued.key ?? '') ?? BARRED;
    return [queued, seq === BARRED ? outcome : { seq }];
  });
}

/** Decides commands and makes their entries durable, again and again until no other node gets in first (G3). */
async function append(node: Node, replica: Replica, commands: QueuedCommand[]): Promise<Batch['outcomes']> {
  let isFresh = !replica.mayBeBehind;
  const first = required(commands[0], 'command');
  for (;;) {
    const began = performance.now();
    const batch = new Batch(replica, node);
    await batch.decide(commands.filter(({ answered }) => !answered));

    // G2: what looks like a refusal may be a retry, barred by the very thing that its first sending did.
    const keys = batch.refused.flatMap(({ key, landedAt }) => (landedAt === BARRED ? [] : (key ?? [])));
    let landed = keys.length > 0 ? await node.store.findCommands(replica.id, keys) : undefined;

    if (!landed?.size && batch.steps.length > 0) {
      const result = await replica.append(batch.steps, batch.entries);
      // That it landed also proves that the refusals in it were decided on the newest state.
      if (result.type === 'appended') return batch.outcomes;
      if (result.type === 'no-table') throw UNKNOWN_LINK;
      if (result.type === 'repeated') landed = result.seqs;
      else {
        node.counters.lostRaces++;
        const [losses, took] = [++first.losses, performance.now() - began];
        if (took > SLOW_MS && isCorrection(first.request.command))
          announce(node.store, replica.id, { type: 'hold', ms: 3 * took });
        // A busy node sends its next append before anyone hears of its last, and would win for ever.
        else if (losses > 1) announce(node.store, replica.id, { type: 'back-off', losses });
      }
    } else if (!landed?.size && isFresh) return batch.outcomes;

    for (const queued of commands) queued.landedAt ??= landed?.get(queued.key ?? '');
    // Also for a retry, whose ack must follow the update that holds its entry.
    await replica.catchUp();
    isFresh = true;
  }
}

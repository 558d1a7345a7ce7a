import { UNKNOWN_LINK } from '../failures.ts';
import type { Node } from '../node.ts';
import { Batch } from './batch.ts';
import { announce } from './notes.ts';
import type { Order } from './order.ts';
import type { Replica } from './replica.ts';

/** Decides orders and makes their entries durable, again and again until no other node gets in first (G3). */
export async function commit(node: Node, replica: Replica, orders: Order[]): Promise<Batch['outcomes']> {
  let isFresh = !replica.mayBeBehind;
  for (let losses = 0; ;) {
    const batch = new Batch(replica, node.log);
    await batch.decide(orders.filter(({ answered }) => !answered));

    // G2: what looks like a refusal may be a retry, barred by the very thing that its first sending did.
    const keys = batch.refused.flatMap(({ key }) => key ?? []);
    let landed = keys.length > 0 ? await node.store.findCommands(replica.id, keys) : undefined;

    if (!landed?.size && batch.steps.length > 0) {
      const result = await replica.append(batch.steps, batch.entries);
      // That it landed also proves that the refusals in it were decided on the newest state.
      if (result.type === 'appended') return batch.outcomes;
      if (result.type === 'no-table') throw UNKNOWN_LINK;
      if (result.type === 'repeated') landed = result.seqs;
      else {
        node.tally.lostRaces++;
        // A busy node sends its next append before anyone hears of its last, and would win for ever.
        if (++losses > 1) announce(node.store, replica.id, { type: 'give-way', losses });
      }
    } else if (!landed?.size && isFresh) return batch.outcomes;

    for (const order of orders) order.landedAt ??= landed?.get(order.key ?? '');
    // Also for a retry, whose ack must follow the update that holds its entry.
    await replica.catchUp();
    isFresh = true;
  }
}

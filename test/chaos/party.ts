import { createTable, takeSeat } from '../../client/connection/index.ts';
import { Client } from './client.ts';
import type { Ledger } from './ledger.ts';
import type { Site } from './site.ts';

export interface Party {
  name: string;
  tableId: string;
  gm: Client;
  /** The GM and the players. */
  actors: Client[];
  everyone: Client[];
}

/** A table with a GM, three players and a spectator who land on any node, and a spectator on each node. */
export async function gatherParty(name: string, site: Site, ledger: Ledger): Promise<Party> {
  const { tableId, tokens } = await createTable(site.frontDoor, { name, demo: true });
  const join = (who: string, token: string, base = site.frontDoor) =>
    new Client(who, { base, tableId, token }, ledger);

  const invite = { base: site.frontDoor, tableId, token: tokens.invite };
  const seats = await Promise.all([1, 2, 3].map((n) => takeSeat(invite, `Player ${n}`)));
  const gm = join('the GM', tokens.gm);
  const actors = [gm, ...seats.map(({ token }, i) => join(`player ${i + 1}`, token))];
  const spectators = [
    join('the roaming spectator', tokens.spectator),
    ...site.sideDoors.map((door, i) => join(`the spectator on node ${i + 1}`, tokens.spectator, door)),
  ];
  return { name, tableId, gm, actors, everyone: [...actors, ...spectators] };
}

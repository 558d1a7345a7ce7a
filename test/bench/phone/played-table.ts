import { once } from 'node:events';
import type { WebSocket } from 'ws';
import { makeLink } from '../../../client/connection/links.ts';
import type { StateAt } from '../../../shared/game/protocol.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { request } from '../drivers/driver.ts';
import { type Command, hello, sendAll } from '../drivers/retcon-gm.ts';
import { GmSight } from '../drivers/retcon-sight.ts';
import { setTable } from '../drivers/retcon.ts';
import { night } from '../night.ts';
import { GM, type Move, senderOf } from '../party.ts';

export const ROLES = ['player', 'GM', 'spectator'] as const;
export type Role = (typeof ROLES)[number];

/** The table of a night of fights, with everyone on a bare socket, for phones to join. */
export class PlayedTable {
  seq = 0;

  private constructor(
    readonly url: string,
    readonly made: Awaited<ReturnType<typeof setTable>>,
    private readonly sockets: WebSocket[],
    private readonly sight: GmSight,
  ) {}

  /** It has had two fights, so its welcome holds as many entries as any does. */
  static async open(url: string): Promise<PlayedTable> {
    const made = await setTable(url, 'night');
    const sight = new GmSight(made.ids);
    const sockets: WebSocket[] = [];
    for (const token of [made.tokens.gm, ...made.players.map((player) => player.token)]) {
      const { socket, welcome } = await hello(url, made.tableId, token);
      if (sockets.push(socket) === 1) sight.follow(socket, welcome);
    }
    const table = new PlayedTable(url, made, sockets, sight);
    await table.fight();
    await table.fight();
    return table;
  }

  /** The player's hero is the first to act. */
  link(role: Role, base = this.url): string {
    const { tableId, tokens, players } = this.made;
    const token = { player: players[0]?.token ?? '', GM: tokens.gm, spectator: tokens.spectator }[role];
    return makeLink({ base, tableId, token });
  }

  async send(commands: Command[], seat = GM): Promise<void> {
    const [gm, sender] = [this.sockets[GM], this.sockets[seat]];
    if (!gm || !sender) throw new Error(`No one has seat ${seat}.`);
    this.seq = Math.max(...(await sendAll(sender, commands)));
    // The next move depends on what the GM's socket has heard.
    gm.ping();
    await once(gm, 'pong');
  }

  /** One round of a fight, from initiative to the rest after it. `pause` follows each entry. */
  async fight(pause?: () => Promise<unknown>): Promise<void> {
    const play = async (move: Move) => {
      await this.send([this.made.commandFor(move)], senderOf(move));
      await pause?.();
    };
    let rounds = 0;
    for (const move of night(this.sight, { onMap: false })) {
      if (move.type === 'shake' && ++rounds > 1) break;
      await play(move);
    }
    await play({ type: 'end-scene', character: 0 });
    await play({ type: 'rest-all', character: 0 });
  }

  /** Each is revealed, and acts after all of the party. */
  async addFoes(count: number): Promise<void> {
    const before = await this.characterIds();
    for (let left = count; left > 0; left -= LIMITS.copiesPerCommand) {
      const sheet = {
        name: `Pirate ${left}`,
        kind: 'npc',
        levels: { warrior: 2 },
        initiative: -100,
      } as const;
      await this.send([{ type: 'CreateCharacter', sheet, count: Math.min(left, LIMITS.copiesPerCommand) }]);
    }
    for (const characterId of await this.characterIds())
      if (!before.includes(characterId)) await this.send([{ type: 'RevealCharacter', characterId }]);
  }

  /** Everyone stands in rows on it, ten feet apart. */
  async addMap(): Promise<void> {
    const tokens = (await this.characterIds()).map((characterId, index) => ({
      characterId,
      at: { x: 7.5 + 10 * (index % 14), y: 7.5 + 10 * Math.floor(index / 14) },
    }));
    await this.send([
      { type: 'SetMap', width: 150, height: 160, grid: true },
      { type: 'PlaceTokens', tokens },
    ]);
  }

  async characterIds(): Promise<string[]> {
    const { tableId, tokens } = this.made;
    const { state } = await request<StateAt>(`${this.url}/api/tables/${tableId}/state`, { token: tokens.gm });
    return Object.keys(state.characters);
  }
}

import type { WebSocket } from 'ws';
import { POWERS } from '../../../shared/game/content/powers/power-list.ts';
import type { Sheet } from '../../../shared/game/model/sheet.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { NewTable } from '../../../shared/engine/protocol/http.ts';
import type { StateAt } from '../../../shared/game/protocol.ts';
import type { ServerMessage } from '../../../shared/engine/protocol/messages.ts';
import { request } from './driver.ts';
import { type Command, hello } from './retcon-gm.ts';

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const PLAIN_SHEET: Sheet = { name: 'Ape', levels: { adept: 8 } };

/** Every listed power, and as many feats as a sheet holds, with the longest names in the widest script. */
export const FULL_SHEET: Sheet = {
  ...PLAIN_SHEET,
  powers: POWERS.map(({ id }) => ({ power: id })),
  feats: times(LIMITS.featsPerSheet, (n) => `${n}`.padEnd(LIMITS.nameLength, '語')),
};

export const SHIP: Sheet = {
  name: 'Junk',
  levels: {},
  size: 'colossal',
  ship: {
    speed: 40,
    toughness: 30,
    maneuver: 4,
    crew: 40,
    quality: 0,
    guns: { broadside: { count: 10, type: 'medium' } },
  },
};

let asked = 0;

/** A table to press on, and its GM's socket. */
export class HeavyTable {
  /** The seq of the newest entry that the GM made. */
  seq = 0;

  private constructor(
    readonly url: string,
    readonly made: NewTable,
    private readonly socket: WebSocket,
  ) {}

  static async open(url: string, made?: NewTable): Promise<HeavyTable> {
    made ??= await request<NewTable>(`${url}/api/tables`, { body: { name: 'Heavy' } });
    return new HeavyTable(url, made, (await hello(url, made.tableId, made.tokens.gm)).socket);
  }

  /** Fills it with as many characters as it holds, and gives their ids. */
  async crowd(sheet: Sheet): Promise<string[]> {
    const count = LIMITS.copiesPerCommand;
    await this.send(
      times(LIMITS.charactersPerTable / count, (n) => ({
        type: 'CreateCharacter',
        sheet: { ...sheet, name: `${sheet.name} ${n}` },
        count,
      })),
    );
    return Object.keys((await this.state()).characters);
  }

  async state(): Promise<StateAt['state']> {
    return ((await (await this.fetch('/state')).json()) as StateAt).state;
  }

  /** Sends them all at once. It rejects unless each gets the `expected` answer. */
  send(
    commands: Command[],
    extras: { type?: 'preview'; force?: boolean } = {},
    expected: ServerMessage['type'] = extras.type ? 'previewed' : 'ack',
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      let left = commands.length;
      const heard = (frame: Buffer) => {
        // Parsing the large frames would take the CPU from the server.
        if (/^\{"type":"(update|welcome|presence|pong)"/.test(frame.toString('latin1', 0, 20))) return;
        const message = JSON.parse(frame.toString()) as ServerMessage;
        if (message.type !== expected) reject(new Error(`Expected ${expected}: ${frame.toString()}`));
        if (message.type === 'ack') this.seq = message.seq;
        if (--left > 0) return;
        this.socket.off('message', heard).off('close', reject);
        resolve();
      };
      this.socket.on('message', heard).on('close', reject);
      for (const command of commands)
        this.socket.send(JSON.stringify({ type: 'command', id: `${asked++}`, command, ...extras }));
    });
  }

  async fetch(route: string, role: keyof NewTable['tokens'] = 'gm', method = 'GET'): Promise<Response> {
    const { tableId, tokens } = this.made;
    const headers = { authorization: `Bearer ${tokens[role]}` };
    const response = await fetch(`${this.url}/api/tables/${tableId}${route}`, { method, headers });
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  async read(route: string, role?: 'spectator'): Promise<ArrayBuffer> {
    return (await this.fetch(route, role)).arrayBuffer();
  }

  /** The copy has no snapshots, so opening it folds its whole log. */
  async fork(): Promise<HeavyTable> {
    const { tableId, tokens } = this.made;
    const asking = { token: tokens.gm, body: { at: this.seq } };
    return HeavyTable.open(this.url, await request(`${this.url}/api/tables/${tableId}/forks`, asking));
  }

  async delete(): Promise<void> {
    await this.fetch('', 'gm', 'DELETE');
  }
}

export async function upload(url: string, body: BodyInit, expected: number): Promise<NewTable> {
  const headers = { 'content-type': 'application/x-ndjson' };
  const response = await fetch(`${url}/api/tables/import`, { method: 'POST', headers, body });
  const text = await response.text();
  if (response.status !== expected) throw new Error(`An import answered ${response.status}: ${text}`);
  return JSON.parse(text) as NewTable;
}

import { randomInt } from 'node:crypto';
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { Encoder, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Move } from '../party.ts';
import { announce, HOST } from './announce.ts';
import { cast, FEED_LENGTH, fight, newCharacters, type Outcome, rest } from './game.ts';

// The whole state, with a full feed, must fit.
Encoder.BUFFER_SIZE = 16 * 1024;

const Character = schema({
  name: 'string',
  owner: 'uint8',
  level: 'uint8',
  wis: 'int8',
  resilienceBonus: 'int8',
  powerRanks: 'uint8',
  ranksOnResilience: 'uint8',
  fatigue: 'string',
  conscious: 'boolean',
  bruised: 'uint8',
  hurt: 'uint8',
  shaken: 'uint8',
  enhanced: 'uint8',
  initiative: 'uint8',
  hasTurn: 'boolean',
  x: 'float32',
  y: 'float32',
  ki: 'uint16',
  conviction: 'uint8',
  powers: ['string'],
});
const Entry = schema({
  at: 'float64',
  by: 'uint8',
  text: 'string',
  resilienceDie: 'uint8',
  checkDie: 'uint8',
});
const State = schema({ characters: { map: Character }, feed: { map: Entry } });

const d20 = () => randomInt(1, 21);
const seatOf = (client: Client) => client.userData as number;

class Table extends Room {
  override state = new State();
  // With null, Colyseus would tick each room's clock 60 times a second instead, and be charged for it.
  override patchRate = 3_600_000;
  #seq = 0;

  override onCreate() {
    for (const [i, character] of newCharacters().entries()) {
      this.state.characters.set(`${i}`, new Character(character));
    }
    this.onMessage('cast', (client, { characterId, power }: { characterId: string; power: string }) => {
      const caster = this.state.characters.get(characterId);
      this.#tell(client, caster && cast(caster, seatOf(client), power, d20));
    });
    const party = [...this.state.characters.values()];
    this.onMessage('fight', (client, move: Move) =>
      this.#tell(client, fight(party, seatOf(client), move, d20)),
    );
    this.onMessage('rest', (client, { characterId }: { characterId: string }) => {
      const character = this.state.characters.get(characterId);
      this.#tell(client, character && rest(character, seatOf(client)));
    });
  }

  override onJoin(client: Client, { seat }: { seat?: number }) {
    client.userData = seat;
  }

  #tell(client: Client, outcome: Outcome | undefined) {
    if (!outcome) return client.error(400, 'refused');
    this.state.feed.set(`${++this.#seq}`, new Entry({ at: Date.now(), by: seatOf(client), ...outcome }));
    if (this.#seq > FEED_LENGTH) this.state.feed.delete(`${this.#seq - FEED_LENGTH}`);
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('table', Table);
await server.listen(0, HOST);
announce(http);

import type { NewTable } from '../../../shared/engine/protocol/http.ts';
import { night } from '../night.ts';
import { NAMES } from '../party.ts';
import { PLAIN_SHEET, times } from './heavy-table.ts';
import { type Command, hello, sendAll } from './retcon-gm.ts';
import { GmSight } from './retcon-sight.ts';
import { setTable } from './retcon.ts';

const SESSION_ENTRIES = 500;
const BATCH = 25;

/** Sessions of ten named scenes, each with narration, an NPC's words, casts and a rest. */
export async function quietCampaign(url: string, entries: number, idleNpcs = 0): Promise<NewTable> {
  const { tableId, tokens, commandFor, seq } = await setTable(url);
  const { socket } = await hello(url, tableId, tokens.gm);
  await sendAll(
    socket,
    times(idleNpcs, (n) => ({ type: 'CreateCharacter', sheet: { ...PLAIN_SHEET, name: `Ape ${n}` } })),
  );
  for (let head = seq + idleNpcs, batches = 0; head < entries; head += BATCH, batches++) {
    const opening: Command[] = [
      (batches * BATCH) % SESSION_ENTRIES === 0
        ? { type: 'StartSession' }
        : { type: 'Narrate', text: 'The rain comes on again, and the lamps go out along the quay.' },
      batches % 2 === 0
        ? { type: 'EndScene', next: `Place ${batches}` }
        : { type: 'Say', text: 'We have no rooms.', as: 'The innkeeper' },
      { type: 'Rest' },
    ];
    const casts = Array.from({ length: BATCH - opening.length }, (_, i) =>
      commandFor({ type: 'cast', character: i % NAMES.length }),
    );
    await sendAll(socket, [...opening, ...casts].slice(0, entries - head));
  }
  socket.close();
  return { tableId, tokens };
}

/** What comes between the moves of the fights, and after how many of them it comes again. */
const ASIDES: [every: number, commands: (n: number, ids: string[], last: number) => Command[]][] = [
  [400, () => [{ type: 'StartSession' }]],
  [500, (n) => [{ type: 'WriteNote', title: `Clue ${n}`, text: 'The harbour master lies. '.repeat(20) }]],
  [40, () => [{ type: 'Narrate', text: 'The rain comes on again, and the lamps go out along the quay.' }]],
  [50, () => [{ type: 'Say', text: 'We have no rooms.', as: 'The innkeeper' }]],
  [
    200,
    (_, __, last) => [
      { type: 'Undo', seq: last },
      { type: 'Redo', seq: last },
    ],
  ],
];

/** Nights of fights, with sessions, talk, notes and corrections, until the log has about this many entries. */
export async function fightingCampaign(url: string, entries: number): Promise<NewTable> {
  const { tableId, tokens, ids, commandFor } = await setTable(url, 'night');
  const { socket, welcome } = await hello(url, tableId, tokens.gm);
  const sight = new GmSight(ids);
  sight.follow(socket, welcome);
  let [head, moves, lastCheck] = [0, 0, 0];
  for (const move of night(sight, { onMap: true })) {
    if (head >= entries) break;
    [head = 0] = await sendAll(socket, [commandFor(move)]);
    if (move.type === 'check') lastCheck = head;
    moves++;
    const asides = ASIDES.flatMap(([every, make]) =>
      moves % every === 0 ? make(moves, ids, lastCheck) : [],
    );
    if (asides.length > 0) await sendAll(socket, asides);
  }
  socket.close();
  return { tableId, tokens };
}

export const get = async (
  { url }: { url: string },
  { tableId, tokens }: NewTable,
  route: string,
  token = tokens.spectator,
) => {
  const response = await fetch(`${url}/api/tables/${tableId}${route}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return response.blob();
};

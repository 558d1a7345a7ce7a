import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { SHIP_MARKS } from '../../content/ships/ship-rules.ts';
import { ARCS, LEAK_KINDS, STATIONS, TRACKS } from '../../model/ship.ts';
import { stored } from '../../model/stored.ts';
import type { Play } from '../../rules/play/play.ts';
import { RAM_ANGLES, RUSES } from './types.ts';

const characterId = stored.characterRef;
const sides = { characterId, targetId: stored.characterRef };
const heading = stored.upTo(15);
const count = stored.upTo(100_000);
const round = z.int().min(0);
const leak = z.enum(LEAK_KINDS).nullable();
const flag = z.boolean().optional();

const sailed = z.strictObject({
  round,
  turns: count,
  isIntoWind: z.boolean(),
  spent: z.number().min(0),
  share: z.number().min(0).max(1),
  hasTacked: z.boolean(),
});

export const shipEvents = [
  // In these, `targetId` is the ship.
  tagged('CommandChanged', { ...sides, isGivenUp: flag }),
  /** With no `station` they leave it. `isMove` is from one station to another. */
  tagged('WentAboard', {
    characterIds: stored.ids,
    targetId: characterId,
    station: z.enum(STATIONS).optional(),
    isMove: flag,
  }),
  tagged('StationTaken', { characterId, station: z.enum(STATIONS) }),
  tagged('ShipHelped', { ...sides, work: z.enum(['rouse', 'lay', 'pump', 'mend']) }),
  tagged('RuseTried', { ...sides, ruse: z.enum(RUSES) }),

  // In these, `characterId` is.
  tagged('GunsFired', {
    ...sides,
    arc: z.enum(ARCS),
    aim: z.enum(TRACKS).optional(),
    raking: flag,
    loadedAt: round,
  }),
  /** `sailed` is the whole of the round's sailing, if it is being counted. */
  tagged('Steered', { characterId, heading, feet: z.number().min(0), sailed: sailed.optional() }),
  tagged('TackTried', { characterId }),
  tagged('TackEnded', { characterId, heading, failedTacks: count, sailed }),
  tagged('Rammed', { ...sides, angle: z.enum(RAM_ANGLES) }),
  tagged('Boarded', sides),
  /** Each of the `minionIds` stands for so many `hands`. */
  tagged('CrewCalledUp', { characterId, minionIds: stored.ids, hands: count }),
  tagged('ShipMarked', { characterId, track: z.enum(TRACKS), mark: z.enum(SHIP_MARKS) }),
  tagged('CrewLost', { characterId, hands: count, minionId: characterId.optional() }),
  tagged('GunsLost', { characterId, arc: z.enum(ARCS), count }),
  tagged('LeakChanged', { characterId, leak }),
  tagged('MoraleChanged', { characterId, hasStruck: z.boolean() }),
  tagged('SpeechesCounted', { characterId, count }),
  tagged('ShipAdjusted', {
    characterId,
    heading: heading.optional(),
    hull: stored.marks.optional(),
    rigging: stored.marks.optional(),
    crewLost: count.optional(),
    leak: leak.optional(),
    hasStruck: flag,
    loaded: flag,
  }),
  tagged('ShipRefitted', { characterId, only: z.enum(['repairs', 'crew']).optional() }),
  tagged('WindSet', { from: heading.nullable() }),
] as const;

export type ShipEvent = z.infer<(typeof shipEvents)[number]>;
export type ShipPlay = Play<ShipEvent>;

/** For a command that is being decided again: an event of its own, as it was first played. */
export const firstPlayed = <Type extends ShipEvent['type']>({ context }: ShipPlay, type: Type) =>
  (context.again?.events as readonly { type: string }[] | undefined)?.find(
    (event): event is Extract<ShipEvent, { type: Type }> => event.type === type,
  );

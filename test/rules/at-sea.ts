import type { Sheet, Ship } from '../../shared/game/model/sheet.ts';
import { required } from '../../shared/required.ts';
import { kana, npcsMadeIn } from './company.ts';
import type { Options } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const first = given().table.seq + 1;

/** The Gull is the party's, and the Junk is a foe's in plain sight. */
export const [gull, junk = ''] = [`c${first}`, ...npcsMadeIn(first + 1)];

export const NUMBERS: Ship = {
  speed: 40,
  toughness: 13,
  maneuver: 4,
  crew: 40,
  quality: 0,
  guns: { fore: { count: 2, type: 'swivel' }, broadside: { count: 10, type: 'medium' } },
};

export const launch = (name: string, kind: Sheet['kind']): Move => ({
  type: 'CreateCharacter',
  sheet: { name, kind, levels: {}, size: 'colossal', ship: NUMBERS },
});

export const atSea = given(launch('Gull', 'hero'), launch('Junk', 'npc'), {
  type: 'RevealCharacter',
  characterId: junk,
});

/** Kana's level gives a command bonus of +2. */
export const captain = (captainId: string | null = kana, characterId = gull): Move => ({
  type: 'SetCaptain',
  characterId,
  captainId,
});

export const aboard = (characterId: string, shipId: string | null, options?: Options<'GoAboard'>): Move => ({
  type: 'GoAboard',
  characterId,
  shipId,
  ...options,
});

export const fire = (options?: Options<'FireGuns'>): Move => ({
  type: 'FireGuns',
  characterId: gull,
  targetId: junk,
  arc: 'port',
  ...options,
});

export const set = (characterId: string, options: Options<'AdjustShip'>): Move => ({
  type: 'AdjustShip',
  characterId,
  ...options,
});

export const refit = (characterId: string, ship: Partial<Ship>): Move => ({
  type: 'UpdateCharacter',
  characterId,
  sheet: { ship: { ...NUMBERS, ...ship } },
});

/** A blow whose save, for an unmarked hull, is missed by just this much. */
export const strike = (characterId: string, missedBy: number, dice = {}): Move => ({
  type: 'DealDamage',
  characterId,
  damageBonus: missedBy + 13,
  lethal: true,
  dice: { toughness: 10, save: 20, ...dice },
});

export const shipIn = (scene: Scene, id = gull) => required(scene.card(id).ship, 'ship');

/** Both head north on a map of 1,000 ft, with the Gull in its middle. */
export const charted = (x: number, y: number) =>
  atSea.given(
    { type: 'SetMap', width: 1000, height: 1000 },
    { type: 'PlaceToken', characterId: gull, at: { x: 500, y: 500 } },
    { type: 'PlaceToken', characterId: junk, at: { x, y } },
  );

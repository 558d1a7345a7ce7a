import type { Ship } from '../../../shared/game/model/sheet.ts';
import { gm, goran, kana, owner, type Script, type ScriptedMove } from '../script.ts';

/** They are the party's, since only a hero's id is known beforehand. */
const [gull, junk] = ['c4', 'c5'];

const NUMBERS: Ship = {
  speed: 45,
  toughness: 13,
  maneuver: 4,
  crew: 40,
  quality: 0,
  guns: { broadside: { count: 10, type: 'medium' } },
};

const launch = (name: string): ScriptedMove => ({
  type: 'CreateCharacter',
  sheet: { name, levels: {}, size: 'colossal', ship: NUMBERS },
});

const asGull = { characterId: gull };
const atJunk = { characterId: gull, targetId: junk };
const captain: ScriptedMove = { type: 'SetCaptain', ...asGull, captainId: kana };
const atSea = [launch('Gull'), launch('Junk'), captain] as const;
const wind: ScriptedMove = { type: 'SetWind', from: 2 };
const fight: ScriptedMove = {
  type: 'StartCombat',
  characterIds: [kana, gull],
  dice: { [`initiative:${kana}`]: 20 },
};
const leak: ScriptedMove = { type: 'AdjustShip', ...asGull, leak: 'minor' };
const learned: ScriptedMove = {
  type: 'UpdateCharacter',
  characterId: kana,
  sheet: {
    skills: { 'knowledge:science': 9, 'knowledge:sea-lore': 9, 'craft:carpentry': 9 },
    feats: ['pirate-savvy'],
  },
};
const byKana = { characterId: kana, dice: { check: 20 } };

export const SHIP_SCRIPTS: Script[] = [
  gm(launch('Gull'), captain),
  gm(...atSea, fight, { type: 'SetCaptain', ...asGull, captainId: goran }),
  owner(launch('Gull'), { type: 'GoAboard', characterId: kana, shipId: gull, station: 'rigging' }),
  owner(
    ...atSea,
    { type: 'GoAboard', characterId: goran, shipId: junk, station: 'below' },
    {
      type: 'FireGuns',
      ...atJunk,
      arc: 'port',
      dice: { attack: 8, [`toughness:${junk}`]: 2, [`save:${junk}`]: 1 },
    },
  ),
  owner(
    ...atSea,
    { type: 'SetMap', width: 300, height: 300 },
    { type: 'PlaceToken', ...asGull, at: { x: 100, y: 100 } },
    fight,
    {
      type: 'Sail',
      ...asGull,
      to: { x: 110, y: 70 },
    },
  ),
  owner(...atSea, wind, fight, { type: 'Tack', ...asGull, dice: { check: 1 } }),
  owner(...atSea, { type: 'Ram', ...atJunk }),
  owner(...atSea, { type: 'Board', ...atJunk }),
  owner(
    ...atSea,
    { type: 'UpdateCharacter', characterId: kana, sheet: { skills: { diplomacy: 9 } } },
    { type: 'RouseCrew', ...byKana },
  ),
  owner(...atSea, learned, { type: 'LayGuns', ...byKana }),
  owner(...atSea, learned, leak, { type: 'MendLeak', ...byKana }),
  owner(...atSea, learned, { type: 'Outwit', ...byKana, targetId: junk, ruse: 'reef' }),
  gm(wind),
  gm(launch('Gull'), leak),
  gm(launch('Gull'), leak, { type: 'RefitShip', ...asGull }),
];

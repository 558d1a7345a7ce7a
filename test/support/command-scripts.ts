// A script for each command of the game. Add yours, then run `npm run record-decisions`.
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { pictureId } from './game-table.ts';
import { gm, goran, kana, owner, player, type Script, type ScriptedMove } from './script.ts';
import { CREATURE_SCRIPTS } from './scripts/creatures.ts';
import { GEAR_SCRIPTS } from './scripts/gear.ts';
import { HAZARD_SCRIPTS } from './scripts/hazards.ts';
import { RIDING_SCRIPTS } from './scripts/riding.ts';
import { SHIP_SCRIPTS } from './scripts/ships.ts';

/** An id holds the number of the entry that made it, and a script's first move is entry 4. */
const [effectId, askId, techniqueId, encounterId] = ['e4', 'a4', 't4', 'n4'] as const;

const asKana = { characterId: kana };
const atGoran = { characterId: kana, targetId: goran };
const onGoran = { targets: [{ characterId: goran }] };
const kanaFirst = { [`initiative:${kana}`]: 20, [`initiative:${goran}`]: 1 };
const pirate: Sheet = { name: 'Pirate', kind: 'npc', minion: true, levels: { warrior: 1 } };

const cast = (power: string, more?: object): ScriptedMove => ({
  type: 'CastPower',
  ...asKana,
  power,
  dice: { resilience: 20, check: 20 },
  ...more,
});
const fight: ScriptedMove = { type: 'StartCombat', characterIds: [kana, goran], dice: kanaFirst };
const fightAlone: ScriptedMove = { type: 'StartCombat', characterIds: [goran] };
const chase = (obstacle: number): ScriptedMove => ({
  type: 'StartChase',
  characterIds: [kana],
  ...onGoran,
  range: 'long',
  terrain: 'tight',
  dice: { ...kanaFirst, [`obstacle:${kana}`]: obstacle },
});
const [clearChase, blockedChase] = [chase(20), chase(1)];
const ask: ScriptedMove = { type: 'CallForCheck', ...asKana, check: 'will', difficulty: 15, how: 'ask' };
const prone: ScriptedMove = { type: 'ApplyCondition', ...asKana, condition: 'prone' };
const slowCast = cast('cure', { targets: [asKana, { characterId: goran }], dice: undefined });
const link = cast('mind-link', { targets: [{ characterId: goran, willing: true }] });
const teach: ScriptedMove = { type: 'LearnFromTeacher', ...asKana, name: 'Wave', damage: '2d6' };
const define: ScriptedMove = { type: 'DefinePower', name: 'Tide Call', text: 'Calls the sea.' };
const prepare: ScriptedMove = {
  type: 'PrepareEncounter',
  name: 'Raid',
  members: [{ sheet: pirate, count: 2 }],
};
const map: ScriptedMove = { type: 'SetMap', width: 100, height: 60, place: true };
const sketch: ScriptedMove = { type: 'DrawOnMap', points: [{ x: 5, y: 5 }], text: 'The quay' };
const farOff: ScriptedMove = { type: 'PlaceToken', characterId: goran, at: { x: 60, y: 30 } };
const tire: ScriptedMove = { type: 'AdjustCharacter', ...asKana, fatigue: 'winded', ki: 5 };

export const SCRIPTS: Script[] = [
  // Characters
  player({ type: 'CreateCharacter', sheet: { name: 'Chen', levels: { expert: 1 } } }),
  owner({ type: 'UpdateCharacter', ...asKana, sheet: { name: 'Kana the Bold' } }),
  owner({ type: 'GainLevel', ...asKana, role: 'adept', dice: { check: 20 } }),
  owner({ type: 'Buy', ...asKana, item: 'rapier', dice: { check: 20 } }),
  // An owner may remove only a hero that they made, and the GM made this one.
  gm({ type: 'RemoveCharacter', ...asKana }),
  gm(tire),

  ...GEAR_SCRIPTS,

  // Checks
  owner({ type: 'RollCheck', ...asKana, check: 'acrobatics', difficulty: 15 }),
  gm({ type: 'CallForCheck', characterIds: [kana, goran], check: 'reflex', difficulty: 15 }),
  owner(ask, { type: 'AnswerCheck', ...asKana, askId }),
  owner(ask, { type: 'DismissCheck', ...asKana, askId }),
  owner({ type: 'Aid', ...atGoran, check: 'str', dice: { check: 15 } }),

  // Attacks and actions
  owner({ type: 'Attack', ...atGoran, lethal: false, dice: { attack: 18, [`toughness:${goran}`]: 8 } }),
  owner({
    type: 'GroupAttack',
    characterIds: [kana],
    ...onGoran,
    lethal: false,
    dice: { [`attack:${kana}`]: 18 },
  }),
  owner({
    type: 'Maneuver',
    ...atGoran,
    maneuver: 'trip',
    dice: { attack: 19, check: 20, [`check:${goran}`]: 1 },
  }),
  owner({ type: 'Feint', ...atGoran, skill: 'acrobatics', dice: { check: 20, [`check:${goran}`]: 1 } }),
  owner(fight, { type: 'TotalDefense', ...asKana }),
  owner(fight, { type: 'TakeStance', ...asKana, stance: 'defensive', bonus: 2 }),
  owner(prone, { type: 'StandUp', ...asKana }),
  owner(fight, { type: 'Ready', ...asKana }),
  owner(fight, { type: 'TakeAction', ...asKana, action: 'aim' }),
  owner({ type: 'GroupAction', characterIds: [kana], action: 'drop-prone' }),
  owner({ type: 'UseFeat', ...asKana, feat: 'rage' }),
  owner(
    { type: 'UpdateCharacter', ...asKana, sheet: { traits: [{ trait: 'trample' }] } },
    { type: 'UseTrait', ...asKana, trait: 'trample', ...onGoran },
  ),

  // Conditions and damage
  gm({ type: 'ApplyCondition', ...asKana, condition: 'shaken', rounds: 2 }),
  gm(prone, { type: 'EndCondition', ...asKana, condition: 'prone' }),
  gm({ type: 'DealDamage', ...asKana, damageBonus: 5, lethal: true, dice: { toughness: 10 } }),
  owner(
    { type: 'AdjustCharacter', characterId: goran, damage: { dying: 1 } },
    { type: 'FirstAid', ...atGoran, dice: { check: 18 } },
  ),
  gm({ type: 'ChooseEdition', fatigue: 'damage' }),

  // Powers and their upkeep
  owner({ type: 'SpendRanksOnResilience', ...asKana, ranks: 2 }),
  owner(cast('cloud-minds', { ...onGoran, dice: { resilience: 1, [`save:${goran}`]: 1 } })),
  owner(slowCast, { type: 'FinishCasting', ...asKana, dice: { resilience: 20 } }),
  owner(slowCast, { type: 'AbandonCasting', ...asKana }),
  gm(define),
  gm(define, { type: 'RemovePower', power: 'tide-call' }),
  gm(
    {
      type: 'UpdateCharacter',
      ...asKana,
      sheet: { powers: [{ power: 'kite' }] },
      progress: { homemade: [{ id: 'kite', name: 'Kite Step', text: 'Rides the wind.', time: 'move' }] },
    },
    { type: 'AcceptPowers', ...asKana, powers: ['kite'] },
  ),
  owner(link, fight, {
    type: 'MaintainPower',
    ...asKana,
    effectId,
    action: 'move',
    dice: { concentration: 20 },
  }),
  owner(link, { type: 'DropPower', ...asKana, effectId }),
  owner(
    cast('cloud-minds', {
      characterId: goran,
      targets: [asKana],
      dice: { resilience: 20, [`save:${kana}`]: 1 },
    }),
    { type: 'ResistPower', ...asKana, effectId, dice: { save: 20 } },
  ),
  owner(cast('combat-sense'), { type: 'ShiftBonus', ...asKana, effectId, choice: 'defense' }),
  gm(cast('ward'), { type: 'MarkUnderWard', effectId, ...onGoran }),
  gm(link, { type: 'EndEffect', effectId }),
  gm(link, { type: 'Distract', ...asKana, cause: 'earthquake', dice: { concentration: 1 } }),

  // Turns
  gm(fight),
  owner(fightAlone, { type: 'JoinCombat', ...asKana }),
  gm(fight, { type: 'LeaveCombat', ...asKana }),
  owner(fight, { type: 'EndTurn', ...asKana }),
  owner(fight, { type: 'Delay', ...asKana, afterId: goran }),
  gm(fight, { type: 'EndCombat' }),
  gm(link, tire, { type: 'EndScene', next: 'The quay' }),
  gm(tire, { type: 'Rest' }),

  // The map
  gm(map),
  gm(map, { type: 'RemoveMap' }),
  gm(map, farOff),
  gm(map, { type: 'PlaceTokens', tokens: [asKana, { characterId: goran, at: null }] }),
  owner(map, fight, { type: 'Move', ...asKana, via: [{ x: 40, y: 10 }], to: { x: 90, y: 10 } }),
  owner(map, farOff, fight, { type: 'Attack', ...atGoran, lethal: false, approach: true }),
  owner(
    map,
    { ...farOff, at: { x: 100, y: 60 } },
    { type: 'GroupAttack', characterIds: [kana], ...onGoran, lethal: false },
  ),
  gm(map, sketch),
  gm(map, sketch, { type: 'EraseFromMap' }),
  gm(map, { type: 'DealDamage', at: { x: 30, y: 30 }, radius: 10, damageBonus: 5, lethal: false }),

  // Encounters and the campaign
  gm(prepare),
  gm(prepare, { type: 'DiscardEncounter', encounterId }),
  gm(prepare, { type: 'BringOn', encounterId, fight: true }),
  gm({ type: 'StartSession', title: 'The Drowned Bell', date: '2026-01-08' }),
  gm({ type: 'NameSession', title: 'Landfall' }),
  gm({ type: 'SetScene', name: 'The harbour', picture: pictureId(1) }),
  owner({ type: 'SetPortrait', ...asKana, picture: pictureId(2) }),

  ...CREATURE_SCRIPTS,
  ...HAZARD_SCRIPTS,

  // Chases
  gm(blockedChase),
  gm(clearChase, { type: 'ChangeTerrain', terrain: 'open' }),
  gm(clearChase, { type: 'PlaceInChase', ...asKana, range: 'short' }),
  owner(clearChase, { type: 'Sprint', ...asKana, dice: { check: 20 } }),
  owner(blockedChase, { type: 'AvoidObstacle', ...asKana, dice: { check: 20 } }),
  gm(clearChase, { type: 'EndChase' }),

  ...RIDING_SCRIPTS,
  ...SHIP_SCRIPTS,

  // Ki and Conviction
  owner({ type: 'AttemptKiInvention', ...asKana, name: 'Wave', damage: '2d6', dice: { percentile: 0 } }),
  gm(teach),
  owner(teach, { type: 'UseTechnique', ...atGoran, techniqueId, dice: { attack: 18 } }),
  owner(tire, { type: 'ChargeKi', ...asKana }),
  gm({ type: 'GrantKiTries', ...asKana, tries: 1 }),
  gm({ type: 'CapTechniques', ...asKana, cap: { cost: 5, mode: 'risk', reason: 'Nosebleeds' } }),
  owner({ type: 'SpendConviction', ...asKana, note: 'A lucky find' }),
  gm({ type: 'AwardConviction', ...asKana, points: 1 }),
];

import { gm, goran, kana, owner, type Script, type ScriptedMove } from '../script.ts';

const asKana = { characterId: kana };
const onGoran = { targets: [{ characterId: goran }] };
const equip: ScriptedMove = {
  type: 'UpdateCharacter',
  ...asKana,
  sheet: {
    feats: ['ninja-weapon-training'],
    gear: ['Spyglass', 'Flash-bang', 'Smoke grenade ×2'],
    items: [{ name: 'Idol', power: 'cure', charges: 2 }],
  },
};
const map: ScriptedMove[] = [
  { type: 'SetMap', width: 100, height: 60 },
  { type: 'PlaceToken', ...asKana, at: { x: 20, y: 20 } },
];
const fight: ScriptedMove = { type: 'StartCombat', characterIds: [kana] };
const smoke: ScriptedMove = {
  type: 'ThrowGrenade',
  ...asKana,
  grenade: 'smoke-grenade',
  at: { x: 20, y: 20 },
};
const endTurn: ScriptedMove = { type: 'EndTurn', ...asKana };

export const GEAR_SCRIPTS: Script[] = [
  owner({ type: 'Buy', ...asKana, item: 'bribe-tough', dice: { check: 1 } }),
  owner(equip, { type: 'Sell', ...asKana, item: 'Spyglass' }),
  owner(equip, { type: 'ThrowGrenade', ...asKana, grenade: 'flash-bang', ...onGoran }),
  owner(equip, ...map, fight, smoke),
  gm(equip, ...map, fight, smoke, { type: 'ClearCloud', cloudId: 'g8' }),
  owner(equip, ...map, fight, smoke, endTurn, endTurn),
  owner(equip, { type: 'CastPower', ...asKana, power: 'cure', item: 'Idol', ...onGoran }),
];

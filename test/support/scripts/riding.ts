// Z3 to Z6: extra effort, leaving a scene, riding and bodyguards.
import type { Sheet } from '../../../shared/game/model/sheet.ts';
import { gm, goran, kana, owner, type Script, type ScriptedMove } from '../script.ts';

const [asKana, asGoran] = [{ characterId: kana }, { characterId: goran }];
const beast: Sheet = { name: 'Strider', kind: 'npc', levels: { creature: 2 }, size: 'large', speed: 60 };

const edit = (characterId: string, sheet: Partial<Sheet>): ScriptedMove => ({
  type: 'UpdateCharacter',
  characterId,
  sheet,
});
const fight: ScriptedMove = {
  type: 'StartCombat',
  characterIds: [kana, goran],
  dice: { [`initiative:${kana}`]: 20, [`initiative:${goran}`]: 1 },
};
const endTurn: ScriptedMove = { type: 'EndTurn', ...asKana };
const large = edit(goran, { size: 'large' });
const ride: ScriptedMove = { type: 'Ride', ...asKana, mountId: goran };
const saddle: ScriptedMove = { type: 'SeatRiders', ...asKana, sheet: beast };
const horsewoman = edit(kana, { skills: { ride: 4 }, feats: ['mounted-combat', 'mounted-overrun'] });
const effort: ScriptedMove = { type: 'ExtraEffort', ...asKana, use: 'speed' };
const minion = edit(kana, { minion: true });
/** As a script's first moves, they put a foe in sight. */
const enemy: ScriptedMove[] = [
  { type: 'PrepareEncounter', name: 'Raid', members: [{ sheet: beast, count: 1 }] },
  { type: 'BringOn', encounterId: 'n4' },
];
/** As a script's first move, it makes `c4`. */
const newcomer: ScriptedMove = { type: 'CreateCharacter', sheet: { name: 'Chen', levels: { warrior: 1 } } };
const strike: ScriptedMove = {
  type: 'Attack',
  characterId: 'c4',
  targetId: goran,
  lethal: false,
  dice: { attack: 19 },
};
const guard: ScriptedMove = { type: 'GuardMaster', ...asKana, targetId: goran };
const leave: ScriptedMove = { type: 'LeaveScene', ...asKana, note: 'Over the side' };

export const RIDING_SCRIPTS: Script[] = [
  owner(large, ride),
  owner(large, ride, { type: 'Dismount', ...asKana }),
  gm(saddle),
  owner(horsewoman, saddle, fight, { type: 'Weave', ...asKana }),
  gm(large, ride, { type: 'ApplyCondition', ...asGoran, condition: 'prone' }),
  owner(horsewoman, saddle, {
    type: 'Maneuver',
    ...asKana,
    targetId: goran,
    maneuver: 'overrun',
    dice: { attack: 20 },
  }),
  gm(
    newcomer,
    edit('c4', { kind: 'npc', skills: { ride: 4 }, feats: ['mounted-combat'] }),
    edit(goran, { kind: 'npc', size: 'large', defense: 10 }),
    { type: 'SeatRiders', characterId: 'c4', mountId: goran },
    { ...strike, characterId: kana, dice: { attack: 10, 'check:c4': 20 } },
    { type: 'Rest' },
  ),

  owner(minion, guard),
  gm(newcomer, minion, guard, strike),

  owner(fight, effort),
  gm(fight, effort, endTurn, { type: 'EndTurn', ...asGoran }),
  owner(fight, effort, { type: 'ShakeOffEffort', ...asKana }),

  owner(leave),
  gm(...enemy, leave, { type: 'AllowExit', ...asKana }),
  owner(
    ...enemy,
    { type: 'LeaveScene', ...asGoran },
    {
      type: 'PreventExit',
      ...asKana,
      targetId: goran,
      dice: { [`check:${kana}`]: 20, [`check:${goran}`]: 1 },
    },
  ),
];

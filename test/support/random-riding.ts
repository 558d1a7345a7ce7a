// Z3 to Z6: extra effort, leaving a scene, riding and bodyguards.
import { hasCondition } from '../../shared/game/content/find-condition.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { isWhole, type WholeView } from '../../shared/game/view/types.ts';
import type { Chance } from './chance.ts';
import { when } from './random-deeds.ts';
import type { Options } from './random-play.ts';

const STRIDER: Sheet = { name: 'Strider', kind: 'npc', levels: { creature: 2 }, size: 'large', speed: 50 };

export function ridingOptions(chance: Chance, view: TableView, actor: WholeView, isGm: boolean): Options {
  const { id: characterId } = actor;
  const everyone = Object.values(view.characters);
  const isSeated = actor.carrier?.isSeated;
  const mountId =
    chance.pick(everyone.filter(({ size, side }) => size && (isGm || side !== 'foe')))?.id ?? '';
  const leaverId = everyone.find((each) => hasCondition(each, 'leaving'))?.id ?? '';
  const minions = everyone.filter((each) => isWhole(each) && each.sheet.minion).map(({ id }) => id);
  const quickly = chance.maybe(30, true);
  const isTired = hasCondition(actor, 'overexerted') || hasCondition(actor, 'out-of-breath');
  return [
    [when(mountId && !isSeated, 4), () => ({ type: 'Ride', characterId, mountId, quickly })],
    [when(isSeated, 2), () => ({ type: 'Dismount', characterId, quickly })],
    [when(isSeated, 2), () => ({ type: 'RollCheck', characterId, check: 'ride', difficulty: 20 })],
    [when(isSeated && view.combat, 2), () => ({ type: 'Weave', characterId })],
    [
      when(isGm && everyone.length < 8, 2),
      () => ({ type: 'SeatRiders', characterId, sheet: { ...STRIDER, minion: chance.maybe(30, true) } }),
    ],
    [
      when(isGm && isSeated, 3),
      () => ({
        type: 'UpdateCharacter',
        characterId,
        sheet: { skills: { ride: 8 }, feats: ['mounted-combat', 'mounted-overrun', 'spirited-charge'] },
      }),
    ],
    [2, () => ({ type: 'ExtraEffort', characterId, use: chance.pick(['check', 'speed', 'will'] as const) })],
    [when(isTired, 6), () => ({ type: 'ShakeOffEffort', characterId })],
    [1, () => ({ type: 'LeaveScene', characterId })],
    [when(leaverId, 25), () => ({ type: 'PreventExit', characterId, targetId: leaverId })],
    [when(isGm && leaverId, 15), () => ({ type: 'AllowExit', characterId: leaverId })],
    [
      when(isGm && minions.length, 2),
      () => ({ type: 'GuardMaster', characterIds: minions, targetId: characterId }),
    ],
  ];
}

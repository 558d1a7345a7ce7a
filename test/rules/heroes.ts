import type { ReadyMade } from '../../shared/game/model/condition.ts';
import { sum } from '../../shared/game/model/roll.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import type { ManeuverName } from '../../shared/game/model/terms.ts';
import type { ConvictionUse } from '../../shared/game/rules/play/conviction.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { bosun, goran } from './company.ts';
import { edit, type Options } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

/** Goran as a warrior: combat +2, so attack +3, maneuver +5, Defense 12, Dodge 13 and Parry 15. */
export const BRAK: SheetChanges = {
  levels: { warrior: 2 },
  abilities: { str: 3, dex: 1, con: 1 },
  feats: ['martial-weapon-training'],
};

/** The company, with Goran as that warrior and these changes besides. */
export const withBrak = (changes: SheetChanges = {}, ...moves: Move[]) =>
  given(edit(goran, { ...BRAK, ...changes }), ...moves);

export const carrying = (...weapons: string[]) => ({ weapons: weapons.map((weapon) => ({ weapon })) });

/** Any command of Goran's, unless the options name someone else. */
export const act = <Type extends GameCommand['type']>(type: Type, options?: Options<Type>) =>
  ({ type, characterId: goran, ...options }) as Move;

export const check = (name: string, options?: Options<'RollCheck'>) =>
  act('RollCheck', { check: name, ...options });
export const strike = (options?: Options<'Attack'>) =>
  act('Attack', { targetId: bosun, lethal: true, ...options });
export const struck = (options?: Options<'Attack'>) =>
  strike({ characterId: bosun, targetId: goran, ...options });
export const maneuver = (name: ManeuverName, options?: Options<'Maneuver'>) =>
  act('Maneuver', { targetId: bosun, maneuver: name, ...options });
export const afflict = (characterId: string, condition: ReadyMade, options?: Options<'ApplyCondition'>) =>
  act('ApplyCondition', { characterId, condition, ...options });
export const buy = (use: ConvictionUse, options?: Options<'SpendConviction'>) =>
  act('SpendConviction', { use, ...options });

export const bonusOf = (scene: Scene, move: Move) => scene.preview(move).rolls[0]?.bonus;
export const difficultyOf = (scene: Scene, move: Move) => scene.preview(move).rolls[0]?.difficulty;
export const conditionsOf = (scene: Scene, id: string = goran) =>
  scene.card(id).conditions.map(({ key }) => key);

/** The damage bonus that a move's first Toughness save was against. */
export function damageOf(scene: Scene, move: Move): number | undefined {
  const save = scene
    .when(move)
    .entry.events.find((event) => event.type === 'DieRolled' && event.name === 'toughness');
  return save?.type === 'DieRolled' ? sum(save.against ?? []) - 15 : undefined;
}

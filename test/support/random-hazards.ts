import { HAZARD_IDS } from '../../shared/game/content/hazards/hazard-list.ts';
import { POISONS } from '../../shared/game/content/gear/poison-list.ts';
import { ABILITIES } from '../../shared/game/model/terms.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { Chance } from './chance.ts';
import { when } from './random-deeds.ts';
import { pointNear } from './random-map.ts';
import type { Options } from './random-play.ts';

export function hazardOptions(chance: Chance, view: TableView, actor: WholeView, isGm: boolean): Options {
  const everyone = Object.values(view.characters);
  const anyone = () => ({ characterId: chance.pick(everyone)?.id ?? actor.id });
  const whom = () =>
    view.map && chance.percent(40) ? { at: pointNear(chance, view), radius: 10 } : anyone();
  const having = (key: string) =>
    everyone.find(({ conditions }) => conditions.some((each) => each.key === key))?.id;
  const [burning, poisoned, weakened] = ['burning', 'poisoned', 'ability-damaged'].map(having);
  const isWaiting = everyone.some(({ conditions }) => conditions.some(({ dueIn }) => dueIn));
  const score = () => ({ ability: chance.pick(ABILITIES), points: chance.pick([1, 2, 9]) });
  const poison = () => chance.pick(POISONS)?.id ?? 'curare';
  const asActor = { characterId: actor.id };
  return [
    [
      when(isGm, 1),
      () => ({ type: 'Fall', ...whom(), feet: 10 * chance.int(1, 3), jumped: chance.maybe(30, true) }),
    ],
    [
      when(isGm, 2),
      () => ({ type: 'Expose', ...whom(), hazard: chance.maybe(60, chance.pick(HAZARD_IDS)) ?? 'burning' }),
    ],
    [when(isGm, 1), () => ({ type: 'Afflict', ...whom(), poison: poison() })],
    [when(isGm, 1), () => ({ type: 'LowerAbility', ...anyone(), ...score(), drain: chance.maybe(20, true) })],
    [when(isGm && weakened, 2), () => ({ type: 'RestoreAbility', characterId: weakened, ...score() })],
    [
      when(isGm && isWaiting && !view.combat, 3),
      () => ({ type: 'PassTime', minutes: chance.pick([1, 5, 120]) }),
    ],
    [when(burning, 3), () => ({ type: 'PutOutFlames', ...asActor, targetId: burning })],
    [when(poisoned, 1), () => ({ type: 'TreatIllness', ...asActor, targetId: poisoned ?? '' })],
    [
      when(isGm, 1),
      () => ({
        type: 'Envenom',
        ...asActor,
        weapon: actor.sheet.weapons?.[0]?.weapon ?? 'knife',
        poison: poison(),
      }),
    ],
  ];
}

import {
  bonusPartsOf,
  findWeapon,
  isHeldCondition,
  isWhole,
  mayTry,
  skillOf,
  sum,
  type Check,
  type ConditionView,
  type Roller,
} from '../../../shared/game/client.ts';
import { nameOf, skillChoices, type Offer, type OwnOccasion, type Screens } from '../../table/index.ts';
import { lazyPart, usualPart } from '../../ui/index.ts';
import { freshAttack, usualWeapon } from '../common/arms.ts';
import { remedyFor } from '../common/controls/useActor.ts';
import { obviousFoe } from '../common/targets.ts';

const AttackForm = usualPart(async () => (await import('./AttackForm.tsx')).AttackForm);
const FeintForm = lazyPart(async () => (await import('./FeintForm.tsx')).FeintForm);
const ManeuverForm = lazyPart(async () => (await import('./ManeuverForm.tsx')).ManeuverForm);

/** The skill that a character feints best with. */
const bestFeint = (character: Roller): Check =>
  skillChoices(character.sheet)
    .filter((skill) => skillOf(skill)?.feints && mayTry(character, skill))
    .reduce((one, other) =>
      sum(bonusPartsOf(character, other)) > sum(bonusPartsOf(character, one)) ? other : one,
    );

function offerInHold(condition: ConditionView, { state, character }: OwnOccasion): Offer<'Maneuver'> | false {
  const { sourceId: targetId = '', isHolder, hold } = condition;
  const grapple = { targetId, weapon: undefined, approach: undefined, mental: hold === 'mind' || undefined };
  if (isHolder)
    return { label: `Wrestle ${nameOf(state, targetId)}`, with: { ...grapple, maneuver: 'grapple' } };
  // With no one holding on, there is no one to choose.
  const atOnce = hold !== undefined && targetId === '';
  const escape = { ...grapple, targetId: atOnce ? character.id : targetId, maneuver: 'escape' } as const;
  return isHeldCondition(condition) && { label: 'Escape', with: escape, atOnce };
}

export const screens: Screens = {
  commands: {
    Attack: {
      label: 'Attack',
      icon: 'sword',
      who: 'actor',
      dialog: { title: ' attacks', brief: true, tall: true },
      offered: { actions: { order: 10 } },
      first: ({ state, character }) => freshAttack(state, character, usualWeapon(character)),
      Form: AttackForm,
      // A modifier, a circumstance or a distance was for that moment alone.
      again: ['targetId', 'weapon', 'offHand', 'thrown', 'sweep', 'lethal'],
      amend: (command, { characters }) => {
        const actor = characters[command.characterId];
        const isLost =
          actor && isWhole(actor) && command.weapon !== undefined && !findWeapon(actor, command.weapon);
        return isLost ? { ...command, weapon: usualWeapon(actor)?.id, offHand: undefined } : command;
      },
    },
    Maneuver: {
      label: 'Maneuver',
      icon: 'repeat',
      who: 'actor',
      dialog: { title: ' maneuvers', brief: true, tall: true },
      offered: { actions: { order: 20 }, remedies: remedyFor(offerInHold) },
      first: ({ state, character }) => {
        const weapon = usualWeapon(character);
        return {
          targetId: obviousFoe(state, character.id),
          maneuver: 'trip',
          approach: character.at && true,
          weapon: weapon?.ranged ? undefined : weapon?.id,
        };
      },
      Form: ManeuverForm,
    },
    Feint: {
      label: 'Feint',
      icon: 'eye',
      who: 'actor',
      dialog: { title: ' feints', brief: true },
      offered: { moreActions: { order: 20 } },
      first: ({ state, character }) => ({
        targetId: obviousFoe(state, character.id),
        skill: bestFeint(character),
      }),
      Form: FeintForm,
    },
  },
  tallied: ['GroupAttack'],
};

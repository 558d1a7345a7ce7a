import {
  distanceBetween,
  isDeparted,
  reachOf,
  type Weapon,
  type CharacterView,
  type TableView,
  type WholeView,
} from '../../../shared/game/client.ts';
import type { Option } from '../../ui/fields/index.ts';
import { charactersIn, idsWhere } from './grouping.ts';
import { mountIn } from './mounted.ts';

type Relation = 'foe' | 'other' | 'friend';

/** B8: what one character is to another. */
export function relationOf(actor: CharacterView | undefined, { id, side }: CharacterView): Relation {
  if (id === actor?.id) return 'friend';
  if (side === 'neutral' || actor?.side === 'neutral') return 'other';
  return side === (actor?.side ?? 'ally') ? 'friend' : 'foe';
}

const feetOnMap = (one: CharacterView | undefined, other: CharacterView | undefined) =>
  one?.at && other?.at && one.id !== other.id
    ? distanceBetween({ ...one, at: one.at }, { ...other, at: other.at })
    : undefined;

/** How far apart two characters are, if both are on the map and it has a say. */
export const feetBetween = (
  state: TableView,
  one: CharacterView | undefined,
  other: CharacterView | undefined,
) =>
  state.turn?.movesAreFree
    ? undefined
    : feetOnMap(mountIn(state, one) ?? one, mountIn(state, other) ?? other);

export const isOutOfReach = (
  state: TableView,
  actor: WholeView,
  target: CharacterView | undefined,
  weapon?: Weapon,
) => (feetBetween(state, actor, target) ?? 0) > reachOf(actor.sheet, weapon);

/** B5: the map gives the distance, unless the actor or someone aimed at is off it, or it has no say in this fight. */
export const isMeasured = (state: TableView, actor: CharacterView, targetIds: readonly string[]) =>
  !state.turn?.movesAreFree && [actor, ...charactersIn(state, targetIds)].every(({ at }) => at);

/** Whoever is not on the map comes last. */
export function nearestFirst<Each extends CharacterView>(
  from: CharacterView | undefined,
  all: readonly Each[],
) {
  const feetTo = (each: Each) => feetOnMap(from, each) ?? Number.MAX_SAFE_INTEGER;
  return [...all].sort((one, other) => feetTo(one) - feetTo(other));
}

const HEADINGS = { foe: 'Foes', other: 'Others', friend: 'Friends', fallen: 'The fallen' };
const ORDERS = {
  harm: ['foe', 'other', 'friend', 'fallen'],
  help: ['friend', 'other', 'foe', 'fallen'],
} as const;

export type Intent = keyof typeof ORDERS;

/** Everyone whom a character could aim at, by side, and the nearest first. The fallen are folded away, but for a friend to help. */
export function targetOptions(state: TableView, actorId: string, intent: Intent = 'harm'): Option<string>[] {
  const actor = state.characters[actorId];
  const others = Object.values(state.characters).filter((each) => each !== actor && !isDeparted(each));
  const everyone = [...nearestFirst(actor, others), ...(actor ? [actor] : [])];

  function sectionOf(each: CharacterView) {
    const relation = relationOf(actor, each);
    return each.conscious || (intent === 'help' && relation === 'friend' && !each.dead) ? relation : 'fallen';
  }

  return ORDERS[intent].flatMap((section) =>
    everyone
      .filter((each) => sectionOf(each) === section)
      .map((each) => {
        const feet = feetBetween(state, actor, each);
        const details = [feet !== undefined && `${feet} ft`, state.hidden.includes(each.id) && 'hidden'];
        return {
          value: each.id,
          label: `${each.name}${each === actor ? ' (self)' : ''}${each.dead ? ' (dead)' : each.conscious ? '' : ' (down)'}`,
          detail: details.filter(Boolean).join(', ') || undefined,
          section: HEADINGS[section],
          isFolded: section === 'fallen',
        };
      }),
  );
}

export const opponentOptions = (state: TableView, actorId: string) =>
  targetOptions(state, actorId).filter(({ value }) => value !== actorId);

export const allyOptions = (state: TableView, actorId: string) =>
  targetOptions(state, actorId, 'help').filter(({ value }) => value !== actorId);

/** The conscious who are in the fight, or with no fight in sight. */
export const standing = (state: TableView, isMeant: (character: CharacterView) => boolean) =>
  idsWhere(state, (each) => each.conscious && !isDeparted(each) && isMeant(each)).filter(
    (id) => state.combat?.order.includes(id) ?? !state.hidden.includes(id),
  );

export const standingFoes = (state: TableView, actorId: string) =>
  standing(state, (each) => relationOf(state.characters[actorId], each) === 'foe');

/** The one foe who is still standing in a fight, if there is just one, or else the empty id that a form starts with. */
export function obviousFoe(state: TableView, actorId: string): string {
  const [foe = '', ...others] = state.combat ? standingFoes(state, actorId) : [];
  return others.length === 0 ? foe : '';
}

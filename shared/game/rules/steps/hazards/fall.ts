import type { Character } from '../../../model/character.ts';
import type { Check } from '../../../model/checks.ts';
import { flat, parts, sum, type Part } from '../../../model/roll.ts';
import type { Play } from '../../play/play.ts';
import { bestCheck, mayTry } from '../../totals/basis.ts';
import { bonusOn, hasTrait } from '../../totals/modifiers.ts';
import { checkOf, throwCheck, whyUnable } from '../checks.ts';
import { takeBlow } from '../harm.ts';

export interface Drop {
  feet: number;
  onto?: 'soft' | 'water';
  jumped?: boolean;
  /** A jump into water that is deep enough: 10 ft for each 30 ft of the drop. */
  dived?: boolean;
  /** A wall is in reach, for Slow Fall. */
  byWall?: boolean;
}

const MOST_DAMAGE = 40;
const CUSHIONS = { soft: ['soft-ground', -2], water: ['water', -4] } satisfies Record<string, Part>;

/** The best of these checks, from someone who is able to make one. */
function attempt(play: Play, faller: Character, checks: Check[], purpose: string, against: Part[]) {
  const open = checks.filter((each) => mayTry(faller, each) && !whyUnable(play.game, faller, each));
  if (open.length === 0) return undefined;
  const terms = { check: bestCheck(faller, open) };
  return throwCheck(play, checkOf(faller, terms, { purpose, against }), terms);
}

/** Z1: a fall, with the checks that may soften it and its Toughness save. Call it where dice may be thrown. */
export function fall(play: Play, characterId: string, { feet, onto, jumped, dived, byWall }: Drop): void {
  const faller = play.character(characterId);
  play.emit({ type: 'Fell', characterId, feet, onto, how: dived ? 'dived' : jumped ? 'jumped' : undefined });
  if (faller.dead) return;
  if (onto === 'water') play.endConditions(characterId, ({ key }) => key === 'burning', 'ended');
  if (hasTrait(faller, 'incorporeal')) {
    play.emit({ type: 'Unaffected', characterId, why: 'immune' });
    return;
  }
  const dive = parts(['base', 15], ['height', 5 * Math.floor(feet / 50)]);
  if (dived && attempt(play, faller, ['acrobatics', 'swim'], 'dive', dive)?.success) return;

  const isSlowed = byWall && !whyUnable(play.game, faller, 'jump');
  let left = feet - (isSlowed ? bonusOn(faller, 'slow-fall') : 0);
  const damageOf = (): Part[] =>
    parts(
      ['fall', Math.min(MOST_DAMAGE, 2 * Math.floor(left / 10)), left],
      ...(onto ? [CUSHIONS[onto]] : []),
    );
  const isHarmless = () => left < 10 || sum(damageOf()) < 0;
  if (!isHarmless())
    left -= Math.max(0, -(attempt(play, faller, ['acrobatics'], 'break-the-fall', flat(5))?.shortfall ?? 0));
  if (isHarmless()) return;

  const isMeant = jumped === true || dived === true;
  const landsWell = jumped && !dived && attempt(play, faller, ['acrobatics', 'jump'], 'land-well', flat(15));
  takeBlow(play, characterId, {
    lethal: true,
    bonus: damageOf(),
    isEnemys: !isMeant,
    saving: parts(
      ['jumped', jumped && !dived ? 2 : 0],
      ['landed-well', landsWell && landsWell.success ? 2 : 0],
    ),
    hasSecondChance: hasTrait(faller, 'second-chance:falling'),
  });
}

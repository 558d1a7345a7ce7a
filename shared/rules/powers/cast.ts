import { counted, spaced } from '../../english.ts';
import type { Character } from '../characters/character.ts';
import { d20, saveRoll } from '../characters/checks.ts';
import {
  levelOf,
  powerBonusParts,
  ranksIn,
  resilienceParts,
  saveDifficultyParts,
} from '../characters/numbers.ts';
import type { Sheet } from '../characters/sheet.ts';
import { parts, sum, type Part, type Roll } from '../dice/roll.ts';
import { characterOf, present, type Game } from '../game.ts';
import { findPower } from './catalog.ts';
import { familiarityDifficulty } from './familiarity.ts';
import type { Power } from './power.ts';
import type { Casting, CastOrder, CastTarget } from './schemas.ts';
import { extraTargets } from './timing.ts';
import { earlierTries } from './tries.ts';

/** A cast's numbers. Previews and resolution both read them from here, and from the rolls below. */
export interface Cast extends Casting {
  caster: Character;
  power: Power;
  targets: CastTarget[];
  fatiguing: boolean;
  ranksSpent: number;
  /** P1 */
  ranks: Part[];
  workingRanks: number;
}

/** P1 */
export const workingRankParts = (sheet: Sheet, { power, empower = 0, fast }: CastOrder, ranksSpent: number) =>
  parts(
    ['ranks', ranksIn(sheet, power)],
    ['Empower', empower],
    ['spent on Resilience', -ranksSpent],
    ['Fast Task', fast ? -5 : 0],
  );

export function planCast(game: Game, casterId: string, { order, timing, forced }: Casting): Cast {
  const caster = characterOf(game, casterId);
  const power = present(findPower(game.homemade, order.power), 'such power');
  const { targets = [], empower = 0 } = order;
  const tiringRetry =
    power.again === 'fatiguing' &&
    !forced &&
    targets.some((each) => earlierTries(game, casterId, power.id, each) > 0);
  const fatiguing = power.fatiguing === true || empower > 0 || tiringRetry;
  const ranksSpent = fatiguing ? (order.ranksOnResilience ?? caster.ranksOnResilience) : 0;
  const ranks = workingRankParts(caster.sheet, order, ranksSpent);
  return {
    order,
    timing,
    forced,
    caster,
    power,
    targets,
    fatiguing,
    ranksSpent,
    ranks,
    workingRanks: sum(ranks),
  };
}

const crowdPart = ({ order }: Cast, each: number): Part => [
  counted(extraTargets(order), 'more target'),
  each * extraTargets(order),
];

/** P4, with what P8 to P10, C6 and N3 add to it. */
export function resilienceRoll(cast: Cast): Roll {
  const { caster, order, power } = cast;
  const base = power.id === 'imbue-life' ? 19 + Math.floor(cast.workingRanks / 2) : 15;
  return d20(caster, {
    name: 'resilience',
    label: 'Resilience roll',
    bonus: [
      ...resilienceParts(caster.sheet, cast.ranksSpent),
      ['extra time', cast.timing.extension],
      ['modifier', order.modifiers?.resilience ?? 0],
    ],
    against: parts(
      ['base', base],
      crowdPart(cast, 2),
      ['Widen Power', order.widen ? 6 : 0],
      ['Empower', 2 * (order.empower ?? 0)],
      ['Quicken', order.quicken ? 8 : 0],
      ['Subtle', order.subtle ? 2 : 0],
      ['Imperial Sorcery', caster.sheet.philosophy === 'imperial-sorcery' ? 2 : 0],
    ),
  });
}

/** P2, P7, P8: the one power check, as it is compared with one target's Difficulty. */
export function checkRoll(game: Game, cast: Cast, target: CastTarget = {}): Roll {
  const { caster, order, power } = cast;
  const { characterId: targetId, label, familiarity = 'present' } = target;
  const base = order.difficulty ?? power.check;
  const spiritId = power.id === 'bind-spirit' && order.difficulty === undefined ? targetId : undefined;
  return d20(caster, {
    name: 'check',
    label: label === undefined ? 'power check' : `power check on ${label}`,
    bonus: [...powerBonusParts(caster.sheet, cast.workingRanks), ['modifier', order.modifiers?.check ?? 0]],
    against:
      typeof base === 'number'
        ? parts(
            ['base', base],
            ['level', spiritId === undefined ? 0 : levelOf(characterOf(game, spiritId).sheet)],
            [spaced(familiarity), power.familiarity ? familiarityDifficulty(familiarity) : 0],
            crowdPart(cast, 2),
          )
        : null,
    targetId,
    sourceId: spiritId,
  });
}

/** P3, P8 */
export function saveDifficulty(cast: Cast): Part[] {
  const { caster, order, power } = cast;
  return parts(
    ...saveDifficultyParts(caster.sheet, cast.workingRanks + (order.fast ? 5 : 0)),
    ['Fast Task', order.fast ? -2 : 0],
    crowdPart(cast, power.check === undefined ? -2 : 0),
    ['lethal', order.lethal ? -5 : 0],
    ['modifier', order.modifiers?.save ?? 0],
  );
}

/** A target's save, if it makes one. The willing do not, and a mere label has no sheet to roll with. */
export function targetSave(game: Game, cast: Cast, target: CastTarget): Roll | undefined {
  const { caster, power } = cast;
  if (!power.save || target.willing || target.characterId === undefined) return undefined;
  const roll = saveRoll(characterOf(game, target.characterId), power.save, saveDifficulty(cast));
  const tries = power.again === '+1' && !cast.forced ? earlierTries(game, caster.id, power.id, target) : 0;
  return { ...roll, bonus: parts(...roll.bonus, ['earlier tries', tries]), sourceId: caster.id };
}

export const needsHit = ({ id }: Power) => id === 'elemental-blast' || id === 'pressure-points';

/** Whether a cast at no one would be wasted. */
export const isAimed = (power: Power) =>
  power.save !== undefined || needsHit(power) || power.id === 'cure' || power.id === 'imbue-life';

import { chartNumber } from '../../content/creatures/minion-chart.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { itemDifficultyParts, itemTakes } from '../../content/gear/supernatural.ts';
import { elementsOf } from '../../content/powers/find-power.ts';
import { pointsLost, sheetNow } from '../../model/ability-loss.ts';
import { earlierTries, type CastTarget } from '../../model/casting.ts';
import { familiarityDifficulty } from '../../model/familiarity.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { levelOf } from '../../model/sheet.ts';
import { flat, largest, parts, type Part, type Roll } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import { aimStrike, type AimedStrike } from '../../rules/steps/attack.ts';
import { crowdPart, rangeOfPower, resilienceRoll, strikeOfPower, type Cast } from '../../rules/steps/cast.ts';
import { harmTags } from '../../rules/steps/harm.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { powerBonusParts, saveDifficultyParts } from '../../rules/totals/casting.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait, modifierParts } from '../../rules/totals/modifiers.ts';

/** The rolls between a cast and one of its targets, in order. A cast with no target has one nameless aim. */
export interface Aim {
  target: CastTarget;
  check?: Roll;
  attack?: AimedStrike;
  save?: Roll;
}

/** P6: Resilience, then the one power check, then each target's attack and save. */
export interface CastRolls {
  /** For a caster who is held. */
  concentration?: Roll;
  resilience?: Roll;
  aims: Aim[];
  /** The first aim's check stands for them all. */
  hasOneCheck?: boolean;
}

const itemCheckParts = ({ ranks, request }: Cast): Part[] => [
  ...ranks,
  ['conviction', request.empower ? 3 : 0],
];

/** P2, P7, P8: the one power check, as it is compared with one target's Difficulty. */
export function checkRoll(game: Game, cast: Cast, target: CastTarget): Roll {
  const { caster, request, power, item } = cast;
  const { characterId: targetId, label, familiarity = 'present' } = target;
  const base = request.difficulty ?? power.check;
  const sourceId = power.targetLevelAdds && request.difficulty === undefined ? targetId : undefined;
  return rollOf(caster, {
    kind: 'power',
    switches: cast.switches,
    purpose: label === undefined ? undefined : 'aimed',
    detail: label,
    take: item && itemTakes(item),
    bonus: [
      ...(item ? itemCheckParts(cast) : powerBonusParts(sheetNow(caster), cast.workingRanks)),
      ['modifier', request.modifiers?.check ?? 0],
    ],
    against:
      typeof base === 'number'
        ? parts(
            ['base', base],
            ['level', sourceId === undefined ? 0 : levelOf(characterOf(game, sourceId).sheet)],
            [familiarity, power.familiarity ? familiarityDifficulty(familiarity) : 0],
            crowdPart(cast, 2),
          )
        : null,
    targetId,
    sourceId,
  });
}

/** P3, P8: a Fast Task takes exactly 2 off, and so does each further target of a power that has no check. */
export function saveDifficulty(cast: Cast, check = 0): Part[] {
  const { caster, request, power } = cast;
  if (power.saveAgainst !== undefined)
    return parts(power.saveAgainst === 'check' ? ['power-check', check] : ['base', power.saveAgainst], [
      'modifier',
      request.modifiers?.save ?? 0,
    ]);
  return parts(
    ...(cast.item
      ? itemDifficultyParts(sheetNow(caster), cast.item)
      : caster.sheet.minion
        ? parts(...flat(chartNumber(caster.sheet, 'special')), [
            'ability-damaged',
            -pointsLost(caster, caster.sheet.keyAbility ?? 'wis'),
          ])
        : saveDifficultyParts(sheetNow(caster), cast.workingRanks + (request.fast ? 5 : 0))),
    ['fast-task', request.fast ? -2 : 0],
    crowdPart(cast, power.check === undefined ? -2 : 0),
    ['lethal', request.lethal ? -5 : 0],
    ['modifier', request.modifiers?.save ?? 0],
    ...modifierParts(caster, { tags: ['save-difficulty'], switches: cast.switches }),
  );
}

/** The willing make no save, and a mere label has no sheet to roll with. */
export function planAim(play: Play, cast: Cast, target: CastTarget = {}): Aim {
  const { game } = play;
  const { caster, power, request, workingRanks } = cast;
  const checked = power.area ? { familiarity: cast.targets[0]?.familiarity } : target;
  const check = power.check === undefined ? undefined : checkRoll(game, cast, checked);
  if (target.characterId === undefined) return { target, check };
  const aimed = strikeOfPower(power);
  const strike = aimed && { ...aimed, distance: request.distance, range: rangeOfPower(power, workingRanks) };
  return {
    target,
    check,
    attack: strike && aimStrike(play, caster, target.characterId, strike, { switches: cast.switches }),
    // A save against the check cannot be planned before that is thrown.
    save: power.saveAgainst === 'check' ? undefined : saveRoll(game, cast, target),
  };
}

export function saveRoll(game: Game, cast: Cast, target: CastTarget, check?: number): Roll | undefined {
  const { caster, power } = cast;
  if (!power.save || target.willing || target.characterId === undefined) return undefined;
  const tries = power.again === '+1' && !cast.forced ? earlierTries(game, caster.id, power.id, target) : 0;
  return rollOf(withImpliedConditions(game, characterOf(game, target.characterId)), {
    kind: power.save,
    tags: harmTags(harmOf(cast)),
    bonus: [['earlier-tries', tries]],
    against: saveDifficulty(cast, check),
    sourceId: caster.id,
  });
}

export const elementOf = ({ caster, request }: Cast) => request.element ?? elementsOf(caster.sheet)[0];

const harmOf = (cast: Cast) =>
  cast.power.options?.includes('element') ? elementOf(cast) : (cast.power.harm ?? cast.power.damage?.type);

/** X1, A4, Z5: a caster who is held in body or in mind, or is riding fast, must concentrate first. */
function concentrationRoll({ caster, workingRanks }: Cast): Roll | undefined {
  if (caster.conditions.length === 0) return undefined;
  const inBody = hasTrait(caster, 'in-grapple') ? parts(['base', 10], ['ranks', workingRanks]) : undefined;
  const against = hasCondition(caster, 'mental-grapple') ? largest(flat(20), inBody) : inBody;
  if (against) return rollOf(caster, { kind: 'concentration', purpose: 'cast-while-held', against });
  const pace = hasCondition(caster, 'galloping') ? 15 : hasCondition(caster, 'cantering') ? 10 : undefined;
  return pace && rollOf(caster, { kind: 'concentration', purpose: 'cast-while-riding', against: flat(pace) });
}

export const planRolls = (play: Play, cast: Cast): CastRolls => ({
  concentration: concentrationRoll(cast),
  resilience: cast.fatiguing ? resilienceRoll(cast) : undefined,
  aims: (cast.targets.length > 0 ? cast.targets : [{}]).map((target) => planAim(play, cast, target)),
  hasOneCheck: cast.power.area,
});

export const inOrder = ({ concentration, resilience, aims, hasOneCheck }: CastRolls): Roll[] =>
  [
    concentration,
    resilience,
    ...aims.slice(0, hasOneCheck ? 1 : undefined).map(({ check }) => check),
    ...aims.flatMap(({ attack, save }) => [attack?.attack, attack?.missChance, save]),
  ].filter((roll) => roll !== undefined);

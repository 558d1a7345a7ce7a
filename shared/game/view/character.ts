import { idsOf, ifSeen, seenAmong, type Viewpoint } from '../../engine/index.ts';
import { own } from '../../own.ts';
import { castingNumbers } from '../rules/totals/casting.ts';
import { powerName } from '../content/powers/find-power.ts';
import { isConscious, triesLeft, usualSplitOf, type Character } from '../model/character.ts';
import { isFighting } from '../model/combat.ts';
import { conditionRules } from '../content/conditions/condition-list.ts';
import { conditionName } from '../rules/wording/condition-wording.ts';
import { withImpliedConditions, type Condition } from '../model/condition.ts';
import { controllerOf } from '../rules/totals/controller.ts';
import { specialAttacksOf } from '../content/creatures/find-trait.ts';
import { bearersOf, borneBy, maintainedBy, type Effect } from '../model/effect.ts';
import { clock, type Game } from '../model/game.ts';
import { kiCostOf, writeDice } from '../content/powers/ki-chart.ts';
import { kindOf, kiSkillOf } from '../model/levels.ts';
import { mayBeLethal, weaponsOf } from '../rules/totals/strikes.ts';
import { describeTime, takesMinutes } from '../rules/totals/timing.ts';
import { UNARMED } from '../content/gear/weapon-list.ts';
import type {
  CharacterView,
  ConditionView,
  ControlView,
  EffectView,
  OutwardView,
  WholeView,
} from './types.ts';

export function viewCharacter(
  game: Game,
  character: Character,
  viewpoint: Viewpoint,
): CharacterView | undefined {
  const { id, sheet, dead, fatigue, damage } = character;
  if (viewpoint.sight(id) === 'hidden') return undefined;
  const outward: OutwardView = {
    id,
    name: sheet.name,
    kind: kindOf(sheet),
    portrait: character.portrait,
    conscious: isConscious(character),
    dead,
    fatigue,
    damage,
    affectedBy: borneBy(game, id).map(({ power, casterId }) =>
      ifSeen(viewpoint, casterId) ? { power, casterId } : { power },
    ),
    conditions: viewConditions(game, character, viewpoint),
    control: viewControl(game, character),
  };
  return viewpoint.sight(id) === 'whole'
    ? Object.assign(outward, viewInward(game, character, viewpoint))
    : outward;
}

function viewControl(game: Game, character: Character): ControlView | undefined {
  const controller = own(game.characters, controllerOf(character) ?? '');
  if (!controller || kindOf(controller.sheet) !== 'hero') return undefined;
  const { sheet, casting } = character;
  const weapons = weaponsOf(character).filter((weapon) => weapon !== UNARMED);
  return {
    controllerId: controller.id,
    weapons: weapons.map((weapon) => ({
      id: weapon.id,
      name: weapon.name,
      lethal: mayBeLethal(character, weapon),
    })),
    traits: specialAttacksOf(sheet).map(({ id, name }) => ({ id, name })),
    powers: (sheet.powers ?? []).map(({ power: id }) => ({ id, name: powerName(game.homemade, id) })),
    isCasting: casting !== null,
  };
}

function viewConditions(game: Game, character: Character, viewpoint: Viewpoint): ConditionView[] {
  const isWhole = viewpoint.sight(character.id) === 'whole';
  return withImpliedConditions(game, character)
    .conditions.filter(({ key }) => isWhole || !conditionRules(key).inward)
    .map((condition): ConditionView => {
      const { id, key, detail, ends, usedBy, hold, isHolder, versusId, until } = condition;
      const inward: Partial<Condition> = isWhole ? condition : {};
      return {
        id,
        key,
        detail,
        ends,
        usedBy,
        hold,
        isHolder,
        name: conditionName(condition),
        sourceId: ifSeen(viewpoint, condition.sourceId),
        turnOf: ifSeen(viewpoint, condition.turnOf),
        roundsLeft: until === undefined ? undefined : Math.max(0, until - clock(game)),
        weapon: inward.weapon,
        modifiers: inward.modifiers,
        traits: inward.traits,
        feat: inward.feat,
        face: inward.face,
        effectId: inward.effectId,
        // An empty one still says that it counts against only one foe.
        versusId: inward.versusId && (ifSeen(viewpoint, versusId) ?? ''),
      };
    });
}

function viewInward(
  game: Game,
  character: Character,
  viewpoint: Viewpoint,
): Omit<WholeView, keyof OutwardView> {
  const { id, sheet, casting, allowances } = character;
  const ranksOnResilience = usualSplitOf(character);
  const { powerRanks, powerBonus, saveDifficulty, resilienceBonus } = castingNumbers(
    sheet,
    ranksOnResilience,
  );
  return {
    sheet,
    batch: viewpoint.isGm ? character.batch : undefined,
    level: allowances.level,
    powerRanks,
    ranksOnResilience,
    powerBonus,
    saveDifficulty,
    resilienceBonus,
    maintained: maintainedBy(game, id).map(({ id, power, ranks, targets }) => ({
      id,
      power,
      ranks,
      targets: seenAmong(viewpoint, idsOf(targets)),
    })),
    casting: casting && { power: casting.request.power },
    castingTime: casting && {
      takes: describeTime(casting.timing),
      roundsLeft: isFighting(game, id) ? Math.max(0, casting.readyAt - clock(game)) : 0,
      gmFinishes: takesMinutes(casting.timing) && !isFighting(game, id),
    },
    ki: { current: character.ki, max: allowances.ki, skill: kiSkillOf(sheet), tries: triesLeft(character) },
    triesSpent: Object.entries(character.triesSpent).map(([level, tries]) => ({
      level: Number(level),
      tries,
    })),
    techniques: character.techniques.map((technique) => ({
      ...technique,
      damage: writeDice(technique.dice),
      cost: kiCostOf(technique.dice),
    })),
    kiCap: character.kiCap,
    restrike: character.restrike?.techniqueId ?? null,
    conviction: { current: character.conviction, max: allowances.conviction },
    offers: character.offers,
    stunts: character.stunts,
    asked: character.asked.map(({ sourceId, ...asked }) =>
      sourceId === undefined || viewpoint.sight(sourceId) === 'whole'
        ? asked
        : { ...asked, difficulty: undefined },
    ),
  };
}

export function viewEffect(game: Game, effect: Effect, viewpoint: Viewpoint): EffectView | undefined {
  const { id, power, powerName, casterId, targets, ranks, upkeep, lasts, until } = effect;
  const on = seenAmong(viewpoint, bearersOf(effect));
  const save = targets.length ? effect.save?.kind : undefined;
  const outward = { id, power, powerName, casterId: ifSeen(viewpoint, casterId), on, save };
  if (viewpoint.sight(casterId) !== 'whole') return on.length ? outward : undefined;
  const labels = targets.map(({ label }) => label).filter((label) => label !== undefined);
  const roundsLeft = until === undefined ? undefined : Math.max(0, until - clock(game));
  return Object.assign(outward, {
    labels,
    ranks,
    upkeep,
    lasts,
    roundsLeft,
    choice: effect.choice,
    ward: effect.ward,
  });
}

import { sheetNow } from '../model/ability-loss.ts';
import { idsOf, THE_AREA } from '../model/targets.ts';
import { ifSeen, seenAmong, viewParts, type Viewpoint } from '../../engine/index.ts';
import { specialAttacksOf } from '../content/creatures/find-trait.ts';
import { conditionRules } from '../content/find-condition.ts';
import { UNARMED } from '../content/gear/weapon-list.ts';
import { powerName } from '../content/powers/find-power.ts';
import { kiCostOf, writeDice } from '../content/powers/ki-chart.ts';
import { isConscious, triesLeft, usualSplitOf, type Character } from '../model/character.ts';
import { isFighting } from '../model/combat.ts';
import type { Condition } from '../model/condition.ts';
import { bearersOf, borneBy, castBy, type Effect } from '../model/effect.ts';
import { clock, type Game } from '../model/game.ts';
import { kindOf, kiSkillOf } from '../model/sheet.ts';
import { impliedIn, withImplied } from '../rules/totals/able.ts';
import { castingNumbers } from '../rules/totals/casting.ts';
import { reachOf, sizeOf, speedOf } from '../rules/totals/movement.ts';
import { heroControlling, sideOf } from '../rules/totals/side.ts';
import { mayBeLethal, weaponsOf } from '../rules/totals/strikes.ts';
import { describeTime, takesMinutes } from '../rules/totals/timing.ts';
import { conditionName } from '../rules/wording/condition-wording.ts';
import { CHARACTER_VIEWS } from './topic-views.ts';
import type {
  CharacterView,
  ConditionView,
  ControlView,
  EffectView,
  OutwardView,
  WholeView,
} from './types.ts';

/** All that a character's view is made from. What they do not need is left out, so that it can change for free. */
function sourcesOf(game: Game, character: Character) {
  const { id, casting, conditions } = character;
  const controllerId = heroControlling(game, character);
  return {
    id,
    character,
    borne: borneBy(game, id),
    cast: castBy(game, id),
    implied: impliedIn(game, character),
    round: casting || conditions.some(({ until }) => until !== undefined) ? clock(game) : 0,
    isCastingInFight: casting !== null && isFighting(game, id),
    controllerId,
    side: sideOf(game, character),
    homemade: controllerId ? game.homemade : [],
    game: CHARACTER_VIEWS.some((each) => each.isFor(character)) ? game : undefined,
  };
}
type Sources = ReturnType<typeof sourcesOf>;

export const viewCharacters = viewParts(
  (game: Game) => Object.values(game.characters).map((character) => sourcesOf(game, character)),
  viewCharacter,
);

function viewCharacter(sources: Sources, viewpoint: Viewpoint): CharacterView | undefined {
  const { character, borne, game } = sources;
  const { id, sheet, dead, fatigue, damage } = character;
  if (viewpoint.sight(id) === 'hidden') return undefined;
  const outward: OutwardView = {
    id,
    name: sheet.name,
    kind: kindOf(sheet),
    portrait: character.portrait,
    side: sources.side,
    size: sizeOf(sheet),
    at: character.at,
    carrier: character.carrier && ifSeen(viewpoint, character.carrier.id) ? character.carrier : undefined,
    leaderId: ifSeen(viewpoint, character.leaderId),
    conscious: isConscious(character),
    dead,
    fatigue,
    damage,
    affectedBy: borne.map(({ power, casterId }) =>
      ifSeen(viewpoint, casterId) ? { power, casterId } : { power },
    ),
    conditions: viewConditions(sources, viewpoint),
    control: viewControl(sources),
  };
  for (const each of CHARACTER_VIEWS)
    if (game && each.isFor(character)) Object.assign(outward, each.fields(game, character, viewpoint));
  // The fewer fields go onto the more. V8 makes a slow dictionary of an object that gains over a dozen.
  return viewpoint.sight(id) === 'whole' ? Object.assign(viewInward(sources, viewpoint), outward) : outward;
}

function viewControl({ character, controllerId, homemade }: Sources): ControlView | undefined {
  if (controllerId === undefined) return undefined;
  const { sheet, casting } = character;
  const weapons = weaponsOf(character).filter((weapon) => weapon !== UNARMED);
  return {
    controllerId,
    weapons: weapons.map((weapon) => ({
      id: weapon.id,
      name: weapon.name,
      lethal: mayBeLethal(character, weapon),
    })),
    traits: specialAttacksOf(sheet).map(({ id, name }) => ({ id, name })),
    powers: (sheet.powers ?? []).map(({ power: id }) => ({ id, name: powerName(homemade, id) })),
    isCasting: casting !== null,
    speed: speedOf(character),
    reach: reachOf(sheet),
  };
}

function viewConditions({ character, implied, round }: Sources, viewpoint: Viewpoint): ConditionView[] {
  const isWhole = viewpoint.sight(character.id) === 'whole';
  return withImplied(character, implied)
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
        roundsLeft: until === undefined ? undefined : Math.max(0, until - round),
        weapon: inward.weapon,
        modifiers: inward.modifiers,
        traits: inward.traits,
        feat: inward.feat,
        face: inward.face,
        dueIn: inward.course?.wait || undefined,
        effectId: inward.effectId,
        // An empty one still says that it counts against only one foe.
        versusId: inward.versusId && (ifSeen(viewpoint, versusId) ?? ''),
      };
    });
}

function viewInward(
  { character, cast, round, isCastingInFight }: Sources,
  viewpoint: Viewpoint,
): Omit<WholeView, keyof OutwardView> {
  const { sheet, casting, allowances } = character;
  const ranksOnResilience = usualSplitOf(character);
  const { powerRanks, powerBonus, saveDifficulty, resilienceBonus } = castingNumbers(
    sheetNow(character),
    ranksOnResilience,
  );
  return {
    sheet,
    // In this order, so that a hero's view never asks who is looking, and the audiences share it.
    batch: character.batch !== undefined && viewpoint.isGm ? character.batch : undefined,
    level: allowances.level,
    speed: speedOf(character),
    reach: reachOf(sheet),
    powerRanks,
    ranksOnResilience,
    powerBonus,
    saveDifficulty,
    resilienceBonus,
    maintained: cast
      .filter(({ upkeep }) => upkeep)
      .map(({ id, power, ranks, targets }) => ({
        id,
        power,
        ranks,
        targets: seenAmong(viewpoint, idsOf(targets)),
      })),
    casting: casting && { power: casting.request.power },
    castingTime: casting && {
      takes: describeTime(casting.timing),
      roundsLeft: isCastingInFight ? Math.max(0, casting.readyAt - round) : 0,
      gmFinishes: takesMinutes(casting.timing) && !isCastingInFight,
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

export const viewEffects = viewParts(
  (game: Game) =>
    game.effects.map((effect) => ({
      id: effect.id,
      effect,
      roundsLeft: effect.until === undefined ? undefined : Math.max(0, effect.until - clock(game)),
    })),
  viewEffect,
);

function viewEffect(
  { effect, roundsLeft }: { effect: Effect; roundsLeft?: number },
  viewpoint: Viewpoint,
): EffectView | undefined {
  const { id, power, powerName, casterId, targets, ranks, upkeep, lasts } = effect;
  const on = seenAmong(viewpoint, bearersOf(effect));
  const save = targets.length ? effect.save?.kind : undefined;
  const outward = { id, power, powerName, casterId: ifSeen(viewpoint, casterId), on, save };
  if (viewpoint.sight(casterId) !== 'whole') return on.length ? outward : undefined;
  const labels = targets.flatMap(({ label }) =>
    label === THE_AREA.label && on.length > 0 ? [] : (label ?? []),
  );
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

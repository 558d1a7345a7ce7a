import { isConscious, type Character } from '../rules/characters/character.ts';
import { castingNumbers, kindOf, levelOf, maxConvictionOf, maxKiOf } from '../rules/characters/numbers.ts';
import { clock, type Game } from '../rules/game.ts';
import { kiCostOf, writeDice } from '../rules/ki/chart.ts';
import { kiSkillOf, triesLeft } from '../rules/ki/tries.ts';
import { idsOf } from '../rules/mentions.ts';
import { describeTime, takesMinutes } from '../rules/powers/timing.ts';
import { isFighting } from '../rules/turns/combat.ts';
import { bearersOf, borneBy, maintainedBy, type Effect } from '../rules/upkeep/effect.ts';
import { ifSeen, seenAmong, type Lens } from './lens.ts';
import type { CharacterView, EffectView, OutwardView, WholeView } from './types.ts';

export function viewCharacter(game: Game, character: Character, lens: Lens): CharacterView | undefined {
  const { id, sheet, dead, fatigue, damage } = character;
  if (lens.sight(id) === 'hidden') return undefined;
  const outward: OutwardView = {
    id,
    name: sheet.name,
    kind: kindOf(sheet),
    conscious: isConscious(character),
    dead,
    fatigue,
    damage,
    affectedBy: borneBy(game, id).map(({ power, casterId }) =>
      ifSeen(lens, casterId) ? { power, casterId } : { power },
    ),
  };
  return lens.sight(id) === 'whole' ? Object.assign(outward, viewInward(game, character, lens)) : outward;
}

function viewInward(game: Game, character: Character, lens: Lens): Omit<WholeView, keyof OutwardView> {
  const { id, sheet, casting, ranksOnResilience } = character;
  const { powerRanks, powerBonus, saveDifficulty, resilienceBonus } = castingNumbers(
    sheet,
    ranksOnResilience,
  );
  return {
    sheet,
    level: levelOf(sheet),
    powerRanks,
    ranksOnResilience,
    powerBonus,
    saveDifficulty,
    resilienceBonus,
    maintained: maintainedBy(game, id).map(({ id, power, ranks, targets }) => ({
      id,
      power,
      ranks,
      targets: seenAmong(lens, idsOf(targets)),
    })),
    casting: casting && { power: casting.order.power },
    castingTime: casting && {
      takes: describeTime(casting.timing),
      roundsLeft: isFighting(game, id) ? Math.max(0, casting.readyAt - clock(game)) : 0,
      gmFinishes: takesMinutes(casting.timing) && !isFighting(game, id),
    },
    ki: { current: character.ki, max: maxKiOf(sheet), skill: kiSkillOf(sheet), tries: triesLeft(character) },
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
    conviction: { current: character.conviction, max: maxConvictionOf(sheet) },
    offers: character.offers,
  };
}

export function viewEffect(game: Game, effect: Effect, lens: Lens): EffectView | undefined {
  const { id, power, powerName, casterId, targets, ranks, upkeep, lasts, until } = effect;
  const on = seenAmong(lens, bearersOf(effect));
  const save = targets.length ? effect.save?.kind : undefined;
  const outward = { id, power, powerName, casterId: ifSeen(lens, casterId), on, save };
  if (lens.sight(casterId) !== 'whole') return on.length ? outward : undefined;
  const labels = targets.map(({ label }) => label).filter((label) => label !== undefined);
  const roundsLeft = until === undefined ? undefined : Math.max(0, until - clock(game));
  return Object.assign(outward, { labels, ranks, upkeep, lasts, roundsLeft });
}

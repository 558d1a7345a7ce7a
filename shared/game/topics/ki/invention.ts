import { invalid, isRefusal, notFound, rule, type Refusal } from '../../../engine/index.ts';
import { counted } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { freeName } from '../../../names.ts';
import { kiCostOf } from '../../content/powers/ki-chart.ts';
import { triesLeft, type Character, type Technique } from '../../model/character.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { kiSkillOf } from '../../model/sheet.ts';
import { sum, type Roll } from '../../model/roll.ts';
import type { Design } from '../../rules/input/ki-schemas.ts';
import type { Play } from '../../rules/play/play.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import type { KiCommand } from './commands.ts';
import { priceDesign } from './design.ts';

export const noSuchTechnique = (character: Character) => notFound`${character} has no such technique.`;

/** K11: the GM may bar techniques above a Ki cost. */
export function whyCapped(character: Character, { dice }: Technique): Refusal | undefined {
  const { kiCap: cap } = character;
  if (cap?.mode !== 'refuse' || kiCostOf(dice) <= cap.cost) return undefined;
  return rule`${character} cannot handle a technique of more than ${cap.cost} Ki yet: ${cap.reason}`;
}

type Study = Design & { characterId: string; name?: string; techniqueId?: string };

/** The technique that some tries would buy, and the roll that inventing it takes (K3). */
export function planStudy(
  play: Play,
  study: Study,
  tries: number,
): { technique: Technique; roll: Roll } | Refusal {
  const character = play.character(study.characterId);
  const old = character.techniques.find(({ id }) => id === study.techniqueId);
  const name = old?.name ?? study.name;
  if (name === undefined) return noSuchTechnique(character);
  const unable = whyCannotAct(play.game, character);
  if (unable) return unable;
  if (triesLeft(character) < tries) {
    return rule`That takes ${counted(tries, 'try', 'tries')}, and ${character} has ${triesLeft(character) || 'none'} left. A new level or the GM gives more.`;
  }
  if (!old && character.techniques.length >= LIMITS.techniquesPerCharacter) {
    return invalid`A character knows at most ${LIMITS.techniquesPerCharacter} techniques.`;
  }

  const priced = priceDesign(study, old);
  if (isRefusal(priced)) return priced;
  const { modifiers, ...shape } = priced;
  if (shape.dice.some(({ count }) => count > LIMITS.dicePerRoll)) {
    return invalid`A technique rolls at most ${LIMITS.dicePerRoll} dice of a kind.`;
  }
  return {
    technique: { id: old?.id ?? `t${play.context.seq}`, name, ...shape },
    roll: rollOf(character, {
      kind: 'invention',
      against: [['skill', kiSkillOf(character.sheet)], ...modifiers],
    }),
  };
}

export function planInvention(play: Play, study: Study): ReturnType<typeof planStudy> {
  const plan = planStudy(play, study, 1);
  if (isRefusal(plan)) return plan;
  const chance = sum(plan.roll.against ?? []);
  if (chance <= 0) return rule`That has no chance. Ask for less now, and improve it later.`;
  return whyCapped(play.character(study.characterId), plan.technique) ?? plan;
}

/** The command, with a number on a technique's name if the character has one of that name. */
export function withFreeTechniqueName(game: Game, command: KiCommand): KiCommand {
  if (!('name' in command) || command.name === undefined) return command;
  const taken = characterOf(game, command.characterId).techniques.map(({ name }) => name);
  return { ...command, name: freeName(command.name, taken) };
}

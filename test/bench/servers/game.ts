// The least of the game that a cast needs, for the peers. It changes a character in place, as both expect.
import { ADEPT, GM, KNOWN_POWERS, NAMES, ownerOf } from '../party.ts';

const FATIGUE = ['fresh', 'strained', 'winded', 'fatigued', 'exhausted', 'unconscious'];
const DIFFICULTY = 15;

/** As many entries as Retcon's welcome holds. */
export const FEED_LENGTH = 50;

export const newCharacters = () =>
  NAMES.map((name, i) => ({
    name,
    owner: ownerOf(i),
    ...ADEPT,
    powerRanks: ADEPT.level + 3,
    ranksOnResilience: 0,
    fatigue: 'fresh',
    conscious: true,
    bruised: 0,
    hurt: 0,
    ki: 0,
    conviction: 3,
    powers: [...KNOWN_POWERS],
  }));

type Character = Omit<ReturnType<typeof newCharacters>[number], 'powers'> & {
  powers: { includes(power: string): boolean };
};

export interface Outcome {
  text: string;
  resilienceDie?: number;
  checkDie?: number;
}

/** Undefined is a refusal. */
export function cast(caster: Character, seat: number, power: string, d20: () => number): Outcome | undefined {
  if (seat !== GM && seat !== caster.owner) return;
  if (!caster.conscious || !caster.powers.includes(power)) return;

  const resilienceDie = d20();
  const resilience =
    resilienceDie + caster.wis + Math.floor(caster.ranksOnResilience / 2) + caster.resilienceBonus;
  let text = `${caster.name} casts ${power}. Resilience ${resilience} against ${DIFFICULTY}`;
  if (resilience < DIFFICULTY) {
    caster.fatigue = FATIGUE[FATIGUE.indexOf(caster.fatigue) + 1] ?? caster.fatigue;
    caster.conscious = caster.fatigue !== 'unconscious';
    text += `: now ${caster.fatigue}`;
  }
  if (!caster.conscious) return { text, resilienceDie };

  const checkDie = d20();
  const check = checkDie + caster.powerRanks - caster.ranksOnResilience + caster.wis;
  text += `. Check ${check} against ${DIFFICULTY}: it ${check < DIFFICULTY ? 'fails' : 'works'}.`;
  return { text, resilienceDie, checkDie };
}

export function rest(character: Character, seat: number): Outcome | undefined {
  if (seat !== GM) return;
  character.fatigue = 'fresh';
  character.conscious = true;
  return { text: `${character.name} rests.` };
}

// The least of the game that the workloads need, for the peers. It changes a character in place, as both expect.
import {
  ADEPT,
  GM,
  KNOWN_POWERS,
  LASTING_POWER,
  type Move,
  NAMES,
  ownerOf,
  POWER,
  senderOf,
  STARTING_SPOTS,
  WORDS,
} from '../party.ts';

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
    shaken: 0,
    enhanced: 0,
    initiative: 0,
    hasTurn: false,
    x: 0,
    y: 0,
    ki: 0,
    conviction: 3,
    powers: [...KNOWN_POWERS, LASTING_POWER],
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

/** The new power takes the place of the last. */
export function enhance(caster: Character, seat: number, d20: () => number): Outcome | undefined {
  const outcome = cast(caster, seat, LASTING_POWER, d20);
  caster.enhanced = Math.floor((outcome?.checkDie ?? 0) / 5);
  return outcome;
}

export function rest(character: Character, seat: number): Outcome | undefined {
  if (seat !== GM) return;
  character.fatigue = 'fresh';
  character.conscious = true;
  return { text: `${character.name} rests.` };
}

function attack(attacker: Character, target: Character, d20: () => number): Outcome {
  const checkDie = d20();
  const total = checkDie + attacker.level - (attacker.shaken && 2);
  const text = `${attacker.name} attacks ${target.name}. ${total} against ${10 + target.level}`;
  if (total < 10 + target.level) return { text: `${text}: a miss.`, checkDie };
  const resilienceDie = d20();
  const isBruised = resilienceDie + 3 - target.bruised < DIFFICULTY + 5 + attacker.enhanced;
  if (isBruised) target.bruised++;
  return {
    text: `${text}: a hit, which ${isBruised ? 'bruises' : 'does nothing'}.`,
    checkDie,
    resilienceDie,
  };
}

/** Any move of a night. No blow here stops anyone acting. */
export function fight(party: Character[], seat: number, move: Move, d20: () => number): Outcome | undefined {
  const [actor, target] = [party[move.character], party[move.target ?? 0]];
  if (!actor || !target || seat !== senderOf(move)) return;
  switch (move.type) {
    case 'cast':
      return cast(actor, seat, POWER, d20);
    case 'enhance':
      return enhance(actor, seat, d20);
    case 'walk':
      Object.assign(actor, move.to);
      return { text: `${actor.name} moves.` };
    case 'lay-map':
      return { text: 'The scene has a map.' };
    case 'take-places':
      for (const [i, each] of party.entries()) Object.assign(each, STARTING_SPOTS[i]);
      return { text: 'Everyone takes their place.' };
    case 'attack':
      return attack(actor, target, d20);
    case 'check': {
      const checkDie = d20();
      return {
        text: `${actor.name} rolls Notice: ${checkDie + actor.powerRanks - (actor.shaken && 2)} against 20.`,
        checkDie,
      };
    }
    case 'shake':
      actor.shaken = 2;
      return { text: `${actor.name} is shaken for 2 rounds.` };
    case 'say':
      return { text: `${actor.name}: ${WORDS}` };
    case 'end-turn':
      if (actor.shaken > 0) actor.shaken--;
      for (const [i, each] of party.entries()) each.hasTurn = i === (move.character + 1) % party.length;
      return { text: `${actor.name} ends the turn.` };
    case 'start-fight':
      for (const each of party) each.initiative = d20();
      return {
        text: `Initiative: ${party.map(({ name, initiative }) => `${name} ${initiative}`).join(', ')}.`,
      };
    case 'end-scene':
      for (const each of party) Object.assign(each, { shaken: 0, enhanced: 0, hasTurn: false });
      return { text: 'The scene ends.' };
    case 'rest':
      return rest(actor, seat);
    case 'rest-all':
      for (const each of party) Object.assign(each, { fatigue: 'fresh', conscious: true, bruised: 0 });
      return { text: 'Everyone rests.' };
  }
}

import type { RollView } from '../../../shared/engine/client.ts';

/** One die on the screen, with each roll that it stands for. */
export type ShownDie = [RollView, ...RollView[]];

/** A die that was judged against several targets is shown once. So are like rolls whose faces are secret. */
export function diceShown(rolls: readonly RollView[]): ShownDie[] {
  const dice = new Map<string | number, ShownDie>();
  for (const [index, roll] of rolls.entries()) {
    const { characterId, name, nth, die, success } = roll;
    if (die === undefined && success === null) continue;
    const key = die === undefined ? name : nth === undefined ? index : `${characterId} ${name} ${nth} ${die}`;
    if (!dice.get(key)?.push(roll)) dice.set(key, [roll]);
  }
  return [...dice.values()];
}

const DECIDING = ['attack', 'check', 'percentile'];

/** The die that says the most goes first, and of the others only those whose faces are known. */
export function inBrief(rolls: readonly RollView[]): ShownDie[] {
  const dice = diceShown(rolls.filter(({ routine }) => !routine));
  const known = dice.filter(([{ die }]) => die !== undefined);
  const first = known.find(([{ name }]) => DECIDING.includes(name)) ?? known[0] ?? dice[0];
  return first ? [first, ...known.filter((each) => each !== first)] : [];
}

import type { HandDice, Mentions, RollView } from '../../../../shared/engine/client.ts';
import { DIE_NAMES, type PlannedRoll } from '../../../../shared/game/client.ts';
import { partiesTo } from '../parties.ts';

export type DieSlot = Pick<PlannedRoll, 'name' | 'target' | 'label'> & { roller?: string; nth?: number };

/** One die that may be thrown by hand. `nth` is its number among its roller's dice of that name. */
export interface DieField extends DieSlot {
  roller: string;
  nth: number;
  /** The face that the server rolled for it, in an entry that is being amended. */
  rolled?: number;
}

export const isTargetsDie = ({ name }: DieSlot) => name === 'save' || name === 'toughness';

/** A command's own character rolls all but the saves of its targets. */
export const plannedFields = (slots: readonly DieSlot[], command: Mentions): DieField[] =>
  slots.flatMap((slot) => {
    const roller = slot.roller ?? (isTargetsDie(slot) ? slot.target : undefined) ?? command.characterId;
    return roller === undefined ? [] : { ...slot, roller, nth: slot.nth ?? 0 };
  });

/** The dice that an entry rolled, less those of anyone whom the amendment has taken out of it. */
export function rolledFields(was: Mentions, rolls: readonly RollView[], command: Mentions): DieField[] {
  const named = partiesTo(command);
  const leftOut = partiesTo(was).filter((id) => !named.includes(id));
  return rolls.flatMap(({ characterId, nth = 0, label = '', die, byHand, ...roll }) => {
    const name = DIE_NAMES.find((each) => each === roll.name);
    const roller = characterId === was.characterId ? (command.characterId ?? characterId) : characterId;
    if (!name || roller === undefined || leftOut.includes(roller)) return [];
    return { name, label, roller, nth, rolled: byHand || roller !== characterId ? undefined : die };
  });
}

/** The command's own character's dice go by their bare names, so that they follow if someone else is chosen. */
export const keyOf = ({ name, roller }: DieField, { characterId }: Mentions) =>
  roller === characterId ? name : `${name}:${roller}`;

export const faceOf = (dice: HandDice, key: string, nth: number) => [dice[key]].flat()[nth] ?? undefined;

export function withFace(dice: HandDice, key: string, nth: number, face: number | undefined): HandDice {
  const { [key]: old = [], ...others } = dice;
  const faces = Array.from({ length: Math.max([old].flat().length, nth + 1) }, (_, index) =>
    index === nth ? (face ?? null) : (faceOf(dice, key, index) ?? null),
  );
  while (faces.at(-1) === null) faces.pop();
  if (faces.length === 0) return others;
  return { ...others, [key]: faces.length === 1 ? (faces[0] ?? faces) : faces };
}

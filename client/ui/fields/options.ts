import { capitalise, spaced } from '../../../shared/english.ts';
import type { Option } from './fields.tsx';

/** The rules' words, such as `full-round`, as a control's options. */
export const wordOptions = <Word extends string>(
  words: readonly Word[],
  label = (word: Word) => capitalise(spaced(word)),
): Option<Word>[] => words.map((value) => ({ value, label: label(value) }));

export const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  wordOptions(Object.keys(labels) as Value[], (value) => labels[value]);

export const namedOptions = (things: readonly { id: string; name: string }[]): Option<string>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** Without the fields that say nothing, or nothing if none is left. The feed reports whatever a command holds. */
export function given<Fields extends object>(fields: Fields): Fields | undefined {
  const kept = Object.entries(fields).filter(([, value]) => value !== undefined);
  return kept.length ? (Object.fromEntries(kept) as Fields) : undefined;
}

export const ifAny = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

import { listed } from '../../english.ts';
import type { Handlers } from '../../unions.ts';
import type { Target } from '../../rules/upkeep/effect.ts';
import type { Told } from '../disclose.ts';
import type { Lens } from '../lens.ts';

/** A sentence for each of some events, or nothing for one that the story can do without. */
export type Wording<Event extends { type: Told['type'] }> = Handlers<
  Extract<Told, { type: Event['type'] }>,
  Lens,
  string | undefined
>;

/** Whoever an event is about, to open a sentence with. */
export const who = (lens: Lens, { characterId }: { characterId: string }) =>
  lens.sight(characterId) === 'hidden' ? 'Unseen, someone' : lens.name(characterId);

export const onTargets = (lens: Lens, targets: readonly Target[]) =>
  targets.length
    ? ` on ${listed(targets.map(({ characterId, label = '' }) => (characterId ? lens.name(characterId) : label)))}`
    : '';

/** "Kana rests", "Kana and Goran rest" */
export const allWho = (lens: Lens, { characterIds }: { characterIds: string[] }, verb: string) =>
  `${listed(characterIds.map((id) => lens.name(id)))} ${verb}${characterIds.length === 1 ? 's' : ''}`;

/** Ends a sentence that closes with someone's own words. */
export const stopped = (text: string) => (/[.!?…。]$/.test(text) ? text : `${text}.`);

import { titled } from '../../../english.ts';
import type { Sheet } from '../../model/sheet.ts';
import { CREATURE_TRAITS } from './creature-trait-list.ts';

const BY_ID = new Map(CREATURE_TRAITS.map((trait) => [trait.id, trait]));

export const listedTrait = (id: string) => BY_ID.get(id);

/** A sheet's traits, each with its rules. One that is not listed is only a name. */
export const creatureTraitsOf = ({ traits = [] }: Sheet) =>
  traits.map((terms) => {
    const rules = listedTrait(terms.trait);
    return {
      id: terms.trait,
      name: terms.name ?? rules?.name ?? titled(terms.trait),
      text: rules?.text(terms) ?? '',
      effects: rules?.effects?.(terms),
      attack: rules?.attack?.(terms),
      throes: rules?.throes?.(terms),
    };
  });

export const specialAttacksOf = (sheet: Sheet) =>
  creatureTraitsOf(sheet).flatMap(({ id, name, text, attack }) => (attack ? { id, name, text, attack } : []));

import { capitalise, titled } from '../../shared/english.ts';
import { ROLES } from '../../shared/rules/characters/terms.ts';
import { isWhole, type CharacterView } from '../connection/index.ts';

/** The line under a name: "Adept 8 · Imperial Sorcery". */
export function billing(character: CharacterView): string {
  if (!isWhole(character)) return 'NPC';
  const { levels, philosophy, minion } = character.sheet;
  const roles = ROLES.filter((role) => levels[role]).map(
    (role) => `${capitalise(role)} ${levels[role] ?? 0}`,
  );
  return [...roles, philosophy && titled(philosophy), minion && 'Minion'].filter(Boolean).join(' · ');
}

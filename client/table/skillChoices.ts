import { SKILL_IDS, SKILLS, type Check, type Sheet } from '../../shared/game/client.ts';

/** Every skill, with the usual specialties and those of these sheets. */
export function skillChoices(...sheets: Sheet[]): Check[] {
  const usual = SKILL_IDS.flatMap((id) => SKILLS[id].specialties?.map((each) => `${id}:${each}`) ?? id);
  return [...new Set([...usual, ...sheets.flatMap(({ skills = {} }) => Object.keys(skills))])].sort();
}

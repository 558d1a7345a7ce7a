import type { z } from 'zod';
import { firstProblem } from '../../../engine/index.ts';
import { inWords } from '../../../english.ts';
import { own } from '../../../own.ts';

/** What the screens call a field, where that is not simply its key in words. */
const LABELS: Record<string, string> = {
  text: 'The text',
  note: 'What it is for',
  notation: 'The roll',
  count: 'Copies',
  switches: 'Circumstances',
  dice: 'Physical dice',
  range: 'Range in feet',
  resilienceBonus: 'Resilient',
  concentrationRanks: 'Concentration',
  ranksOnResilience: 'Ranks on Resilience',
  tries: 'Ki tries',
  multiple: 'Multiple attack',
  anyOf: 'Prerequisites',
  homemade: 'Home-made powers',
  targetId: 'Target',
  characterId: 'Character',
  characterIds: 'The list of characters',
  'ki.max': 'Ki pool',
  'ki.charge': 'Ki from a Charge',
  'cap.cost': 'Ki cost',
  'stasis.strength': 'Stasis strength',
  'stasis.rounds': 'Stasis rounds',
  'command.type': "The command's type",
  type: "The message's type",
  command: 'The command',
};

/** The word that follows each key of a group of like fields, as in "Adept level". */
const GROUPS: Record<string, string> = {
  levels: 'level',
  modifiers: 'modifier',
  dice: 'die',
  saves: 'save',
  skills: 'skill',
};

/** What a form has someone choose, where that is not simply the field's key in words. */
const CHOICES: Record<string, string> = {
  characterId: 'a character',
  characterIds: 'at least one character',
  targetId: 'a target',
  targets: 'at least one target',
  afterId: 'whom to act after',
  members: 'at least one NPC',
  condition: 'a condition',
  power: 'a power',
  effectId: 'a power',
  techniqueId: 'a technique',
  trait: 'a special attack',
  item: 'an item',
  grenade: 'a grenade',
  switches: 'circumstances',
  modifier: 'a modifier',
  offHand: 'a second weapon',
  coupDeGrace: 'a coup de grace',
  take: 'to take a number',
  ranksOnResilience: 'the ranks on Resilience',
  fast: 'a Fast Task',
  widen: 'Widen Power',
  empower: 'Empower',
  quicken: 'Quicken Power',
  subtle: 'Subtle Power',
  time: 'the casting time',
  lethal: 'lethal harm',
  mental: 'a mental grapple',
  acrobatic: 'to spring up',
  against: 'an opponent',
  check: 'the skill',
  difficulty: 'the Difficulty',
};

/** A field, to follow the word "choose". */
export const choiceName = (key: string) => own(CHOICES, key) ?? `the ${inWords(key).toLowerCase()}`;

/** The name of the field at the end of a path, to open a sentence with. */
export function fieldName(path: readonly PropertyKey[]): string | undefined {
  const [key, parent = ''] = path.filter((each) => typeof each === 'string').reverse();
  if (key === undefined) return undefined;
  const group = own(GROUPS, parent);
  const name = group
    ? `${inWords(key.replace(/:.*/, ''))} ${group}`
    : (own(LABELS, `${parent}.${key}`) ?? own(LABELS, key) ?? inWords(key));
  const place = path.findLast((each) => typeof each === 'number');
  return place === undefined ? name : `${name} (number ${place + 1} in its list)`;
}

/** The first thing wrong with what someone sent, as a sentence that names the field as the screens do. */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  const [key = '', parent = 'command'] = (issue?.path ?? []).map(String).reverse();
  // A form starts with these empty, and an id is picked and never typed.
  const isUnchosen =
    parent === 'command' && issue?.code === 'too_small' && issue.origin !== 'number' && own(CHOICES, key);
  if (isUnchosen) return `Choose ${choiceName(key)} first.`;
  return `${firstProblem(error, (path) => fieldName(path) ?? 'It')}.`;
}

import type { z } from 'zod';
import { firstProblem } from '../../engine/problems.ts';
import { capitalise } from '../../english.ts';
import { own } from '../../own.ts';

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
  characterIds: 'Who',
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

const inWords = (key: string) => capitalise(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));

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
export const describeProblem = (error: z.ZodError) =>
  `${firstProblem(error, (path) => fieldName(path) ?? 'It')}.`;

import type { Sheet } from '../../model/sheet.ts';
import { mostRanksAt } from '../../rules/sheets/making.ts';

export interface ReadyMinion extends Pick<Sheet, 'name' | 'background' | 'goodSave' | 'weapons'> {
  /** What they are, in a sentence. */
  line: string;
  /** Each has the most ranks that their level allows. */
  skills: string[];
}

/** E1: a minion's numbers come from the chart, so these hold only what sets them apart. */
export const READY_MINIONS: readonly ReadyMinion[] = [
  {
    name: 'Pirate',
    line: 'Over the rail with a cutlass, for a share and a half.',
    background: 'pirate',
    weapons: [{ weapon: 'sword', name: 'Cutlass' }, { weapon: 'flintlock-pistol' }],
    skills: ['climb', 'swim'],
  },
  {
    name: 'Ninja',
    line: 'The rafters were empty a moment ago.',
    background: 'ninja',
    goodSave: 'reflex',
    weapons: [{ weapon: 'ninja-to' }, { weapon: 'shuriken' }],
    skills: ['acrobatics', 'stealth'],
  },
  {
    name: 'Soldier',
    line: 'Marches in step, and has orders to bring you in.',
    background: 'imperial',
    weapons: [{ weapon: 'polearm' }, { weapon: 'light-crossbow' }],
    skills: ['intimidate', 'ride'],
  },
  {
    name: 'Islander',
    line: 'Knows every path here, and did not invite you.',
    background: 'native',
    weapons: [{ weapon: 'spear' }, { weapon: 'atlatl' }],
    skills: ['stealth', 'survival'],
  },
];

/** The chart's last column. */
export const MOST_MINION_LEVELS = 12;

export const minionSheet = ({ line, skills, ...own }: ReadyMinion, level: number): Sheet => ({
  ...own,
  kind: 'npc',
  minion: true,
  levels: { warrior: level },
  skills: Object.fromEntries(skills.map((skill) => [skill, mostRanksAt(level)])),
});

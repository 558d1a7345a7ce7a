import { capitalise } from '../../../../shared/english.ts';
import {
  BESTIARY,
  levelOf,
  minionSheet,
  MOST_MINION_LEVELS,
  MOST_VILLAIN_LEVELS,
  quickVillain,
  READY_MINIONS,
  type HeroRole,
  type Sheet,
  type VillainStyle,
} from '../../../../shared/game/client.ts';
import type { Shelf } from '../../../table/index.ts';

/** What the GM chooses for an entry that is made to order. */
export interface Choices {
  level: number;
  role: HeroRole;
  style: VillainStyle;
}

export interface ShelfEntry {
  name: string;
  kind: 'minion' | 'villain' | 'creature' | 'other';
  type: string;
  levels: [least: number, most: number];
  /** "Huge animal 18" */
  summary: string;
  line: string;
  sheetFor: (choices: Choices) => Sheet;
  /** Those of a topic's own shelf have these in place of the usual choices. */
  Fields?: Shelf['Fields'];
}

export const QUICK_VILLAIN: ShelfEntry = {
  name: 'Quick villain',
  kind: 'villain',
  type: 'villain',
  levels: [1, MOST_VILLAIN_LEVELS],
  summary: 'Any role and level',
  line: 'Built as a hero is, with Conviction to spend.',
  sheetFor: ({ role, level, style }) => quickVillain(role, level, style),
};

export const SHELF: readonly ShelfEntry[] = [
  ...READY_MINIONS.map((minion): ShelfEntry => ({
    name: minion.name,
    kind: 'minion',
    type: 'minion',
    levels: [1, MOST_MINION_LEVELS],
    summary: 'Minions',
    line: minion.line,
    sheetFor: ({ level }) => minionSheet(minion, level),
  })),
  QUICK_VILLAIN,
  ...BESTIARY.map(({ type, size, line, sheet }): ShelfEntry => ({
    name: sheet.name,
    kind: 'creature',
    type,
    levels: [levelOf(sheet), levelOf(sheet)],
    summary: `${size} ${type} ${levelOf(sheet)}`,
    line,
    sheetFor: () => sheet,
  })),
];

export const typeOptions = (entries: readonly ShelfEntry[]) => [
  { value: '', label: 'Any type' },
  ...[...new Set(entries.map(({ type }) => type))]
    .sort()
    .map((value) => ({ value, label: capitalise(value) })),
];

export const LEVEL_OPTIONS = [
  { value: '', label: 'Any level' },
  ...['1-4', '5-8', '9-12', '13-16', '17-20'].map((value) => ({
    value,
    label: `Level ${value.replace('-', ' to ')}`,
  })),
];

export interface Search {
  words: string;
  type: string;
  /** One of `LEVEL_OPTIONS`. */
  band: string;
}

/** Every word must be in its name, size or type, and a number must be a level that it can have. */
export function isFound({ name, summary, type, levels: [least, most] }: ShelfEntry, search: Search): boolean {
  const [from = least, to = most] = search.band ? search.band.split('-').map(Number) : [];
  const text = `${name} ${summary} ${type} level`.toLowerCase();
  const fits = (word: string) =>
    /^\d+$/.test(word)
      ? least <= Number(word) && Number(word) <= most
      : text.includes(word.replace(/s$/, ''));
  return (
    ['', type].includes(search.type) &&
    from <= most &&
    least <= to &&
    search.words
      .toLowerCase()
      .split(/[\s,-]+/)
      .every(fits)
  );
}

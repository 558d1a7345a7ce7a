/** What failing Resilience costs: a step on the fatigue track (F1), or a mark of damage (F2). */
export const EDITIONS = ['track', 'damage'] as const;
export type Edition = (typeof EDITIONS)[number];

export const FATIGUE_STEPS = ['fresh', 'strained', 'winded', 'fatigued', 'exhausted', 'unconscious'] as const;
export type FatigueStep = (typeof FATIGUE_STEPS)[number];

export const fatigueAfter = (step: FatigueStep, steps: number): FatigueStep =>
  FATIGUE_STEPS[Math.max(0, FATIGUE_STEPS.indexOf(step) + steps)] ?? 'unconscious';

const PENALTIES: Partial<Record<FatigueStep, number>> = { winded: -1, fatigued: -2, exhausted: -3 };
export const fatiguePenalty = (step: FatigueStep) => PENALTIES[step] ?? 0;

/** D1: the damage track, mildest first. */
export const DAMAGE_LEVELS = [
  { level: 1, boxes: 3, nonLethal: 'bruised', lethal: 'hurt' },
  { level: 2, boxes: 1, nonLethal: 'dazed', lethal: 'wounded' },
  { level: 3, boxes: 1, nonLethal: 'staggered', lethal: 'disabled' },
  { level: 4, boxes: 1, nonLethal: 'unconscious', lethal: 'dying' },
] as const;

export const UNMARKED = {
  bruised: 0,
  dazed: 0,
  staggered: 0,
  unconscious: 0,
  hurt: 0,
  wounded: 0,
  disabled: 0,
  dying: 0,
};
export type Marks = typeof UNMARKED;
export type Mark = keyof Marks;
export const MARKS = Object.keys(UNMARKED) as Mark[];

export const countMarks = (marks: Marks) => MARKS.reduce((total, mark) => total + marks[mark], 0);

export const DAMAGE_BOXES = DAMAGE_LEVELS.reduce((total, { boxes }) => total + boxes, 0);

/** How far along the track the worst mark is, from 1. With no mark, 0. */
export function furthestBox(marks: Marks): number {
  let [passed, furthest] = [0, 0];
  for (const { boxes, nonLethal, lethal } of DAMAGE_LEVELS) {
    if (marks[nonLethal] + marks[lethal] > 0) furthest = passed + marks[nonLethal] + marks[lethal];
    passed += boxes;
  }
  return furthest;
}

export const fitsTrack = (marks: Marks) =>
  DAMAGE_LEVELS.every(
    ({ boxes, nonLethal, lethal }) =>
      marks[nonLethal] >= 0 && marks[lethal] >= 0 && marks[nonLethal] + marks[lethal] <= boxes,
  );

/** D2: the level of the mark for a Toughness save that was missed by this much. */
export function levelForShortfall(shortfall: number): number {
  if (shortfall >= 20) return 4;
  if (shortfall >= 15) return 3;
  return shortfall >= 10 ? 2 : 1;
}

/** D3: the box that a new mark takes, and the mark that it overwrites. Nothing, when it runs off the track. */
export function placeMark(
  marks: Marks,
  from: number,
  isLethal: boolean,
): { mark: Mark; over?: Mark } | undefined {
  for (const { boxes, nonLethal, lethal } of DAMAGE_LEVELS.slice(from - 1)) {
    if (marks[nonLethal] + marks[lethal] < boxes) return { mark: isLethal ? lethal : nonLethal };
    if (isLethal && marks[nonLethal] > 0) return { mark: lethal, over: nonLethal };
  }
  return undefined;
}

export interface Healing {
  mark: Mark;
  to?: Mark;
}

/** What Cure does: the highest mark, lethal first within a level, turns non-lethal or is erased. */
export function treatHighest(marks: Marks): Healing | undefined {
  for (const { nonLethal, lethal } of [...DAMAGE_LEVELS].reverse()) {
    if (marks[lethal]) return { mark: lethal, to: nonLethal };
    if (marks[nonLethal]) return { mark: nonLethal };
  }
  return undefined;
}

/** T5: the worst of a wounded, disabled or dying mark. */
export function worstWound(marks: Marks): Healing | undefined {
  const worst = DAMAGE_LEVELS.findLast(({ level, lethal }) => level > 1 && marks[lethal] > 0);
  return worst && { mark: worst.lethal, to: worst.nonLethal };
}

import type { Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Blow } from '../../model/blow.ts';
import type { Game } from '../../model/game.ts';
import type { Point } from '../../model/map.ts';
import type { Part, Roll } from '../../model/roll.ts';
import type { Aimed } from '../../model/targets.ts';
import type { Band } from '../../model/terms.ts';
import type { Plan, Play } from './play.ts';

/** One attack on one target, as far as a topic may need to know it. */
export interface Aim {
  attackerId: string;
  targetId: string;
  reach: 'melee' | 'ranged';
  isCharge?: boolean;
  weaponName?: string;
  /** The ids of its circumstances. */
  claimed: string[];
}

/** An attack whose roll has hit, with this total. */
export interface Landing extends Aim {
  total: number;
}

/** What a topic adds to the shared steps, so that they need not name it. Topics are asked in the order of their list. */
export interface Hooks<Own = never> {
  /** What must be put right before any command is decided, as when someone has been hidden since the last. It throws no die. */
  prepare?(play: Play<Own>, named: readonly string[]): void;
  /** A reason to refuse a command of any topic, before its decider sees it. */
  whyNot?(play: Play, command: Aimed): Refusal | undefined;
  /** A reason to refuse a command, for one of the rolls that it plans. */
  whyNoRoll?(play: Play, roll: Roll): Refusal | undefined;
  /** Whether this topic decides where a character is, in place of the map. */
  places?(game: Game, characterId: string): boolean;
  /** B9: whose deck or the like a character would be on at a point. With no answer, they keep to their own carrier's token. */
  carrierAt?(play: Play, characterId: string, at: Point): string | undefined;
  /** Why one character is too far from another, for something that reaches only so far. */
  whyOutOfReach?(game: Game, fromId: string, toId: string, furthest: Band): Refusal | undefined;
  /** Terms to add to an attack roll. */
  attackParts?(game: Game, aim: Aim): Part[];
  /** Terms to add to the damage of its hit. */
  damageParts?(game: Game, aim: Aim): Part[];
  /** A reaction to a hit. It gives whoever takes the blow instead, or null if no one does. */
  whoIsHit?(play: Play<Own>, landing: Landing): string | null | undefined;
  /** The Difficulty of hitting a character whose Defense the topic works out. */
  defenseOf?(play: Play, targetId: string): Part[] | undefined;
  /** The save against a blow and what comes of it, for a character whose harm the topic keeps. */
  planBlow?(play: Play<Own>, victimId: string, blow: Blow): Plan | undefined;
  /** What an event sets off, such as a round's start. It is called once for each, when the command has been played. */
  after?: { [Type in SharedEvent['type']]?: (play: Play<Own>, event: OfType<SharedEvent, Type>) => void };
  /** What follows from any command. It is called again until no step emits anything, so it must do each thing once. */
  settle?(play: Play<Own>): void;
  /** The same, but only when all else has settled, and the turn is with whoever acts next. */
  whenSettled?(play: Play<Own>): void;
}

type Step = (play: Play, event: SharedEvent) => void;

/** All the topics' hooks by name, each in the order of the topics. Those of `after` are by the type of their event. */
export type AllHooks = { [Name in Exclude<keyof Hooks, 'after'>]?: NonNullable<Hooks[Name]>[] } & {
  after: ReadonlyMap<string, Step[]>;
};

/** What several tables hold under each key, in their order. */
export function byKey(tables: readonly (object | undefined)[]) {
  const lists = new Map<string, unknown[]>();
  for (const [key, hook] of tables.flatMap((table) => Object.entries(table ?? {})))
    lists.set(key, [...(lists.get(key) ?? []), hook]);
  return lists;
}

export const gatherHooks = (topics: readonly Hooks[]) =>
  ({ ...Object.fromEntries(byKey(topics)), after: byKey(topics.map(({ after }) => after)) }) as AllHooks;

/** The answer of the first topic that has one. */
export function firstAnswer<Asked extends unknown[], Answer>(
  hooks: readonly ((...asked: Asked) => Answer | undefined)[] = [],
  ...asked: Asked
): Answer | undefined {
  for (const hook of hooks) {
    const answer = hook(...asked);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

import type { Revision } from '../history/entry.ts';
import type { AnyCommand } from '../protocol/commands.ts';
import type { Progress } from '../rules/characters/progress.ts';
import type { Sheet } from '../rules/characters/sheet.ts';
import type { PowerSave } from '../rules/characters/terms.ts';
import type { Edition, FatigueStep, Marks } from '../rules/damage/tracks.ts';
import type { DieName } from '../rules/dice/roll.ts';
import type { HandDice } from '../rules/dice/schemas.ts';
import type { KiCap, Technique } from '../rules/ki/schemas.ts';
import type { Duration, Power, Upkeep } from '../rules/powers/power.ts';
import type { Offer } from '../rules/powers/schemas.ts';
import type { Action } from '../rules/turns/combat.ts';
import type { SeatRequest, Table } from '../table/table.ts';

/** What can be seen of a revealed NPC. */
export interface OutwardView {
  id: string;
  name: string;
  kind: 'hero' | 'npc';
  conscious: boolean;
  dead: boolean;
  fatigue: FatigueStep;
  damage: Marks;
  affectedBy: { power: string; casterId?: string }[];
}

export interface TechniqueView extends Technique {
  damage: string;
  cost: number;
}

/** A hero, or for the GM anyone. */
export interface WholeView extends OutwardView {
  sheet: Sheet;
  level: number;
  powerRanks: number;
  ranksOnResilience: number;
  powerBonus: number;
  saveDifficulty: number;
  resilienceBonus: number;
  maintained: { id: string; power: string; ranks: number; targets: string[] }[];
  casting: { power: string } | null;
  /** How long the cast in progress takes, the rounds left of it in a fight, and whether the GM must finish it. */
  castingTime: { takes: string; roundsLeft: number; gmFinishes: boolean } | null;
  ki: { current: number; max: number; skill: number; tries: number };
  triesSpent: NonNullable<Progress['triesSpent']>;
  techniques: TechniqueView[];
  kiCap: KiCap | null;
  /** The remote attack that may strike again. */
  restrike: string | null;
  conviction: { current: number; max: number };
  /** The home-made powers from their file that wait for the GM. */
  offers: Offer[];
}

export type CharacterView = OutwardView | WholeView;

export const isWhole = (character: CharacterView): character is WholeView => 'sheet' in character;

/** A lasting power. All below `save` is left out unless its caster is seen whole. */
export interface EffectView {
  id: string;
  power: string;
  powerName: string;
  casterId?: string;
  /** The characters that it is on. One cast with no target is on its caster. */
  on: string[];
  /** The save that could shake it off. */
  save?: PowerSave;
  labels?: string[];
  ranks?: number;
  upkeep?: Upkeep;
  lasts?: Duration;
  roundsLeft?: number;
}

export interface TurnView {
  /** Whose turn it is: several, for a group of minions. */
  acting: string[];
  actionsLeft: Record<string, Action[]>;
  /** The effects that lapse if the turn ends now. */
  upkeepDue: string[];
  initiative: Record<string, number>;
}

export interface TableView {
  name: string;
  origin: Table['origin'];
  settings: { fatigue: Edition; handDice: boolean; lockedSheets: boolean };
  seats: Record<string, { id: string; name: string; characterIds: string[]; made?: string[] }>;
  /** Those who are asking for a seat back. Empty for all but the GM. */
  seatRequests: Omit<SeatRequest, 'granted'>[];
  scene: number;
  combat: { round: number; current: string | null; order: string[] } | null;
  turn: TurnView | null;
  characters: Record<string, CharacterView>;
  effects: Record<string, EffectView>;
  homemade: Power[];
  /** The NPCs that only the GM sees. Empty for everyone else. */
  hidden: string[];
}

/** Of a revealed NPC's roll there is only `name`, `target` and `success`. */
export interface RollView {
  name: DieName | 'damage' | 'attacks' | 'roll';
  target?: string;
  success: boolean | null;
  characterId?: string;
  nth?: number;
  die?: number;
  bonus?: number;
  total?: number;
  /** Left out when it comes from a sheet that the viewer may not see. */
  difficulty?: number | null;
  byHand?: boolean;
  rerolled?: boolean;
  /** "Kana's Resilience roll: d20 9 + Wis 2 + 6 ranks 3 = 14, against 15" */
  text?: string;
}

export interface FeedEntry {
  seq: number;
  /** The seq of its last change. The higher one wins a merge. */
  rev: number;
  /** Milliseconds since 1970. */
  at: number;
  type: AnyCommand['type'];
  /** Only a game entry can be amended or re-rolled, and only it and talk can be undone. */
  kind: 'game' | 'talk' | 'table' | 'correction';
  /** The seat that sent it, or "gm" or "host". */
  by: string;
  text: string;
  undone: boolean;
  dropped: boolean;
  rolls: RollView[];
  characterIds: string[];
  /** The arithmetic that is not a roll's. */
  notes?: string[];
  /** What the latest correction did to it. */
  change?: Revision['change'];
  /** It starts a fight or a round, or ends a scene. */
  marker?: 'fight' | 'round' | 'scene';
  /** A whisper or a secret roll. */
  secret?: boolean;
  speech?: { from: string; to?: string; words: string };
  /** What a game entry asked for, to amend it from. Unless it hides nothing, only the GM gets it. */
  request?: { command: AnyCommand; dice?: HandDice; force?: boolean };
  /** For the GM alone: why it was dropped. */
  reason?: string;
}

/** `bonus` and `odds` are left out of an NPC's roll, and `difficulty` and `odds` when its sheet sets them. */
export interface PlannedRoll {
  name: DieName;
  target?: string;
  label: string;
  bonus?: number;
  difficulty?: number | null;
  odds?: number | null;
  /** The lowest face that succeeds, which may be off the die. */
  needs?: number;
  text?: string;
}

/** One way to split a cast's ranks between the power and Resilience. */
export interface Split {
  ranksOnResilience: number;
  resilienceOdds: number;
  saveDifficulty: number | null;
  /**
   * The chance of getting past the first target's check, Defense and save, and Resilience too if failing
   * it is a knockout. Null when one of them is secret.
   */
  effectOdds: number | null;
}

export interface CastPreview {
  workingRanks: number;
  ranksOnResilience: number;
  saveDifficulty: number | null;
  takes: string;
  /** It will be in progress until it is finished. */
  long: boolean;
  /** Failing Resilience means unconsciousness. */
  knockout: boolean;
  /** Every legal split, from no ranks up. Empty for a cast that is not fatiguing. */
  splits: Split[];
}

export interface RollsPreview {
  rolls: PlannedRoll[];
  cast?: CastPreview;
  /** The effects whose upkeep is due, and that it leaves no action for. */
  lapsing?: string[];
}

/** The lists leave out the entry named. Send `confirm` with the correction to hold it to this result. */
export interface CorrectionPreview {
  dropped: number[];
  revised: number[];
  restored: number[];
  sentences: string[];
  confirm: string;
}

export type Preview = RollsPreview | CorrectionPreview;

export interface Timeline {
  /** The stretch of the log that it covers. */
  from: number;
  upTo: number;
  /** The entries that this viewer saw, or that changed what they saw. */
  seqs: number[];
  marks: { seq: number; kind: 'scene' | 'round'; number: number }[];
  /** Each hero's steps of fatigue (marks, in the damage edition), at `from` and at every change. */
  fatigue: Record<string, { name: string; points: [seq: number, steps: number][] }>;
}

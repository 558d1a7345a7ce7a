import type { AskedCheck, KiCap, Technique } from '../model/character.ts';
import type { Action } from '../model/combat.ts';
import type { Condition } from '../model/condition.ts';
import type { Movement } from '../model/geometry.ts';
import type { Area, MapView, Point } from '../model/map.ts';
import type { Duration, Offer, Power, Upkeep } from '../model/power.ts';
import type { DieName } from '../model/roll.ts';
import type { Progress, Sheet } from '../model/sheet.ts';
import type { PowerSave, Side, Size } from '../model/terms.ts';
import type { Edition, FatigueStep, Marks } from '../model/tracks.ts';
import type { TopicViews } from '../topics/index.ts';
import type { CastPreview } from '../topics/powers/preview.ts';
import type { ShipPreview, ShipView } from '../topics/ships/types.ts';

/** Of an NPC's condition there is no more than its name, its source and its end. Anyone unseen is left out of it. */
export interface ConditionView extends Omit<Condition, 'until' | 'anchorId' | 'course' | 'dose' | 'cure'> {
  name: string;
  /** The rounds until a hazard, a poison or a disease next does anything. */
  dueIn?: number;
  roundsLeft?: number;
}

interface Named {
  id: string;
  name: string;
}

/** What the player of a controlling hero has to choose from. */
export interface ControlView {
  controllerId: string;
  weapons: (Named & { lethal: boolean })[];
  /** The traits that are attacks. */
  traits: Named[];
  powers: Named[];
  isCasting: boolean;
  speed: number;
  reach: number;
}

/** What can be seen of a revealed NPC. */
export interface OutwardView {
  id: string;
  name: string;
  kind: 'hero' | 'npc';
  /** The id of a picture. */
  portrait?: string;
  side: Side;
  size?: Size;
  /** Given while they are on the map. */
  at?: Point;
  /** Given while someone in sight carries them. One who `isSeated` shares its token. */
  carrier?: { id: string; isSeated?: boolean };
  /** T7: given while they act in the turn of someone in sight, and for their player. */
  leaderId?: string;
  conscious: boolean;
  dead: boolean;
  fatigue: FatigueStep;
  damage: Marks;
  affectedBy: { power: string; casterId?: string }[];
  conditions: ConditionView[];
  /** W3: given while a hero controls them. */
  control?: ControlView;
  ship?: ShipView;
}

export interface TechniqueView extends Technique {
  damage: string;
  cost: number;
}

/** A hero, or for the GM anyone. */
export interface WholeView extends OutwardView {
  sheet: Sheet;
  /** For the GM. The same for minions who were made together, and so are a group unless their sheets name another. */
  batch?: string;
  level: number;
  /** In feet. `reach` is without a weapon. */
  speed: number;
  reach: number;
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
  /** This scene's stunts, by skill. */
  stunts: Record<string, number>;
  /** The checks that the GM has asked for. `difficulty` is left out if an NPC's roll set it. */
  asked: Omit<AskedCheck, 'sourceId'>[];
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
  choice?: string;
  /** The check that those under a ward must reach. */
  ward?: number;
}

export interface TurnView extends TopicViews<'turn'> {
  /** Whose turn it is: several, for a group of minions. */
  acting: string[];
  actionsLeft: Record<string, Action[]>;
  /** For those of them who are on the map, unless moving is free. */
  movement: Record<string, Movement>;
  /** B4: the map does not decide where people are in this fight, so moving a token costs nothing. */
  movesAreFree?: boolean;
  /** The effects that lapse if the turn ends now. */
  upkeepDue: string[];
  /** Left out for someone who has moved in the order, since the number would be another's. */
  initiative: Record<string, number>;
  /** Those in sight whose turn is still to come this round. */
  toCome: string[];
  /** Who will lose a turn to a new mark, or is losing this one. */
  reeling: string[];
  isSurpriseRound: boolean;
  /** The order, with those who share a turn together. */
  places: string[][];
}

export interface GameView extends TopicViews {
  settings: { fatigue: Edition };
  scene: number;
  sceneName: string | null;
  scenePicture: string | null;
  map: MapView | null;
  /** `from` is its first entry. */
  session: { number: number; title?: string; date?: string; from: number };
  combat: { round: number; current: string | null; order: string[] } | null;
  turn: TurnView | null;
  characters: Record<string, CharacterView>;
  effects: Record<string, EffectView>;
  homemade: Power[];
}

/** `bonus` and `odds` are left out of an NPC's roll, and `difficulty` and `odds` when its sheet sets them. */
export interface PlannedRoll {
  name: DieName;
  roller: string;
  target?: string;
  label: string;
  bonus?: number;
  difficulty?: number | null;
  odds?: number | null;
  /** The lowest face that succeeds, which may be off the die. */
  needs?: number;
  text?: string;
}

export interface RollsPreview {
  rolls: PlannedRoll[];
  cast?: CastPreview;
  ship?: ShipPreview;
  /** The effects whose upkeep is due, and that it leaves no action for. */
  lapsing?: string[];
  /** How many feet its character moves first. */
  moves?: number;
  area?: Area;
  /** It is a standard action while disabled, and leaves its character dying (T4). */
  strains?: boolean;
}

export type { CastPreview, Split } from '../topics/powers/preview.ts';

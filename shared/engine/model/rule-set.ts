import type { z } from 'zod';
import type { Claim } from './corrections.ts';
import type { DiceSource, DieRef, HandDice } from '../dice/entry-dice.ts';
import type { MessageSchema } from '../messages/fields.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { Refusal } from '../messages/refusal.ts';
import type { SignalRule } from './signal-rule.ts';
import type { Narration, Viewpoint } from './view-types.ts';

/** Where an entry was played, on the game's own clock: a stretch of play, a step within it, and whose turn it was. */
export interface Clock {
  period: number;
  tick: number;
  turn?: string;
}

/** How an entry first went. */
export interface FirstPlayed<Event> {
  clock?: Clock;
  events: readonly Event[];
  /** G7: no one but the GM was told of it. */
  isSecret: boolean;
}

/** What is known of an entry that a correction decides again. */
export interface Replay<Event> extends FirstPlayed<Event> {
  /** Its events before this correction. Later commands may name the ids in them. */
  standing: readonly Event[];
  /** The game entries that follow it, oldest first. One that is undone has the seq of its Undo. */
  later(): Iterable<FirstPlayed<Event> & { seq: number; undoneBy?: number }>;
}

/** All that a decision depends on, besides the game and the command. */
export interface DecisionInput<Game, Event> extends DiceSource {
  /** The entry's seq, from which new ids derive. */
  seq: number;
  force?: boolean;
  /** G7: a player sent it, so it must not be refused for a secret reason. */
  byPlayer?: boolean;
  /** G7: whether the players could see a character then. What chooses among characters passes over the hidden. */
  isHidden?(this: void, characterId: string): boolean;
  /** For a preview: asks as if it were the character's turn. */
  ahead?: boolean;
  again?: Replay<Event>;
  /** The re-roll or stunt that is being asked for now. If it cannot be had, the decision is a refusal. */
  newClaim?: Pick<Claim, 'type' | 'characterId'>;
  /** Stands in for `evolve`, with the same results, so that a long decision can be paused. */
  fold?(this: void, game: Game, event: Event): Game;
}

export interface Decision<Game = object, Event = Mentions> {
  events: Event[];
  /** The game with those events applied. */
  game: Game;
  /** Decided again, the command cannot happen, for this reason. Its events only move the clock on, as it first did. */
  refused?: Refusal;
}

/** Who may send a command besides the GM: any player, the owner of its characters, or no one. */
export type WhoMay = 'player' | 'owner' | 'gm';

/** What the game may ask about a player who sends a command. */
export interface PlayerRights {
  lockedSheets: boolean;
  hasHero: () => boolean;
  owns(characterId: string): boolean;
  made(characterId: string): boolean;
  seesWhole(characterId: string): boolean;
}

/** The rules of claims, which a roller makes having seen a die: a re-roll throws it again, and a stunt adds to it. */
export interface ClaimRules<Game, Event> {
  /** The names of the dice that can be claimed. */
  dieName: z.ZodType<string>;
  /** The fields of a stunt, besides its die. The engine stores them, and gives them back when that die is thrown. */
  stuntTerms: z.ZodRawShape;
  /** How the story's notice of each begins. */
  notices: Record<'rerolled' | 'stunted', string>;
  /** A roll is open to claims until this many game entries have passed, besides bookkeeping. */
  openFor: number;
  /** Those whose earlier rolls an entry closes. */
  closedBy(entry: { command: Mentions; events: readonly Event[] }): readonly string[] | 'everyone';
  /** The claims that a die has had. Nothing, if it was not rolled, or not openly. */
  find(events: readonly Event[], die: DieRef): Record<Claim['type'], boolean> | undefined;
  whyClosed(characterId: string): Refusal;
  /** Why it is plain, from the game now and the events since the roll, that a claim must fail. */
  whyHopeless(game: Game, events: readonly Event[], claim: Claim): Refusal | undefined;
}

export interface NarrationInput<Event> {
  command: Mentions;
  events: readonly Event[];
  /** Those who changed from NPC to hero, or back, in this entry. */
  changedKind: readonly string[];
  /** Whether everyone sees a character whole, which the GM's viewpoint cannot tell. */
  isHero?: (characterId: string) => boolean;
}

export interface GameNarration extends Pick<
  Narration,
  | 'sentences'
  | 'rolls'
  | 'characterIds'
  | 'notes'
  | 'marker'
  | 'secret'
  | 'closes'
  | 'routine'
  | 'headline'
  | 'standout'
  | 'blows'
> {
  /** It goes after the table's own sentences, and is not told alone. */
  suffix?: string;
}

/**
 * A game as the engine runs it, which `defineGame` makes. Of a command or an event the engine reads only `type` and
 * the characters named, and of the game's state nothing.
 */
export interface RuleSet<
  Game = object,
  Command extends Mentions = Mentions,
  Event extends Mentions = Mentions,
  View extends object = object,
> {
  /** Its tables and its store record it, and no other game opens them. */
  name: string;
  /** Entries record it, so that a correction can tell which were decided under other rules. */
  version: number;
  newGame: Game;
  commands: readonly MessageSchema<Command>[];
  events: readonly MessageSchema<Event>[];
  /** What passes between those at the table and stays out of the log, such as a pointer. */
  signals: readonly SignalRule[];
  /** The physical dice that a command may come with. */
  handDice: z.ZodType<HandDice>;
  /** The game's own settings for a new table, each a string or a boolean. `open` is given them. */
  settings: z.ZodRawShape;
  /** What the GM of a demo table finds done. A function is given the characters' ids so far. */
  demo: readonly (Command | ((characterIds: string[]) => Mentions))[];
  /** The first thing wrong with a message, as a sentence for its sender. */
  describeProblem(error: z.ZodError): string;
  /** Turns an entry's events of one stored format into those of the next. They have not been checked yet. */
  upgradeEvents(events: Record<string, unknown>[], format: number, seq: number): Record<string, unknown>[];

  /** Oldest first. */
  characterIds(game: Game): string[];
  /** A hero who `isShared` is the whole party's, and no one player may claim them. */
  character(game: Game, id: string): { name: string; isHero: boolean; isShared?: boolean } | undefined;

  whoMay: Readonly<Record<string, WhoMay>>;
  authorize(game: Game, command: Command, player: PlayerRights): Refusal | undefined;
  /** Whoever's player may send a command of this type for a character, besides that character's own. */
  controllerOf(game: Game, characterId: string, type: string): string | undefined;
  /** The command as its entry will record it. `owns` is given if a player sent it. */
  prepare(game: Game, command: Command, owns?: PlayerRights['owns']): Command;
  /** An NPC who comes on in plain sight: by themselves, or if the one whom they come with is in sight. */
  arrivalIn(event: Event): { characterId: string; withId?: string } | undefined;
  /** The events of a table's first entry. */
  open(settings: Record<string, unknown>): Event[];
  decide(game: Game, command: Command, input: DecisionInput<Game, Event>): Decision<Game, Event> | Refusal;
  evolve(this: void, game: Game, event: Event): Game;
  clockOf(game: Game): Clock | undefined;
  /** The dice that the clock threw in some events, each with a key that is the same in any entry, and the clock after. */
  clockDiceIn(events: readonly Event[], from?: Clock): { dice: (DieRef & { key: string })[]; clock?: Clock };
  /** What follows in the game when some characters are revealed. In a correction it is given what `first` did. */
  reveal(game: Game, characterIds: readonly string[], first?: readonly Event[]): Event[];
  /** A past game for a replay, with a name that has been mended since. */
  withName(game: Game, characterId: string, name: string): Game;
  claims: ClaimRules<Game, Event>;
  /**
   * The types of command that only keep the books, such as moves on a map. The story folds them away, they use up
   * neither a correction's reach nor a roll's time, and a player can take back their own last one.
   */
  bookkeeping: readonly string[];

  /** What is wrong with a game that no legal play could have reached, or nothing. What it shares with a `sound` one need not be checked. */
  flawIn(game: Game, sound?: Game): string | undefined;
  idMadeBy(event: Event): string | undefined;
  /** G9: what it takes to copy the parts of a game. */
  cost: {
    sizeOf(game: Game): number;
    growingIn(game: Game): (object | undefined)[];
  };

  /** G7: all that an audience is shown of the game. A large one is cheaper if it is made of `viewPart`s. */
  view(game: Game, viewpoint: Viewpoint): View;
  /** G7: whether the players and spectators are shown an uploaded picture, and so may fetch it. */
  showsPicture(game: Game, pictureId: string, viewpoint: Viewpoint): boolean;
  preview(
    game: Game,
    command: Command,
    input: DecisionInput<Game, Event>,
    viewpoint: Viewpoint,
  ): object | Refusal;
  narrate(happening: NarrationInput<Event>, viewpoint: Viewpoint): GameNarration;
  isForGmAlone(event: Event): boolean;
  /** What a correction would come to, for the GM: who lives or falls, and where the turn is. */
  compare(before: Game, after: Game): string[];
}

export const isGameCommand = (rules: RuleSet, { type }: Mentions) => Object.hasOwn(rules.whoMay, type);

/** The game of a table or a store that names none, since it was made when there was only one. */
export const FIRST_GAME = 'retcon';

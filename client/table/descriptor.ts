import type { ComponentType, FC } from 'react';
import type {
  GameCommand,
  PlannedRoll,
  RollsPreview,
  TableView,
  WholeView,
} from '../../shared/game/client.ts';
import type { OfType } from '../../shared/unions.ts';
import type { Bindings } from '../ui/fields/index.ts';
import type { ButtonProps, DialogProps, IconName } from '../ui/index.ts';
import type { CommandRequest } from './sends.ts';

export type CommandType = GameCommand['type'];
export type CommandOf<Type extends CommandType> = OfType<GameCommand, Type>;

/** `Then` for a command that always names one character, and `Else` for the others. */
type IfAboutOne<Type extends CommandType, Then, Else> =
  CommandOf<Type> extends { characterId: string } ? Then : Else;

/** What a form is given by whoever shows it: a dialog that sends its command, or Amend. */
export interface Sending<Type extends CommandType = CommandType> {
  initial: CommandRequest<CommandOf<Type>>;
  onSubmit: (request: CommandRequest<CommandOf<Type>>) => unknown;
  pending?: boolean;
  refusal?: string;
  /** It corrects an old entry, so the odds and refusals of the present do not apply. */
  amending?: boolean;
}

/** A command being filled in. */
export interface Draft<Type extends CommandType = CommandType>
  extends Sending<Type>, Bindings<CommandOf<Type>> {
  state: TableView;
  character: IfAboutOne<Type, WholeView, WholeView | undefined>;
  command: CommandOf<Type>;
  change: (fields: Partial<CommandOf<Type>>) => void;
  /** The command with its physical dice and waiver. */
  request: CommandRequest<CommandOf<Type>>;
  setRequest: (request: CommandRequest<CommandOf<Type>>) => void;
  /** What it would do if it were sent, and the rolls of that. Only an actor's command is previewed. */
  preview: { result?: RollsPreview; refusal?: string };
  rolls: readonly PlannedRoll[];
  /** The preview is for a turn that is still to come. */
  ahead: boolean;
}

/** Whom a menu is for. On the desk, that is whoever is ticked. */
export interface Occasion {
  state: TableView;
  characterIds: string[];
}

export type OwnOccasion = Occasion & { character: WholeView };

/**
 * A card has `remedies` at the top, a row of `actions` with the menu `moreActions`, the `sheet` row, and `gmTools`.
 * The desk has the `scene` row, and `selection` with `moreSelection`. `orders` is for those whom a hero controls.
 */
export type CardMenu = 'remedies' | 'actions' | 'moreActions' | 'sheet' | 'gmTools';
export type GroupMenu = 'scene' | 'selection' | 'moreSelection' | 'orders';

/** A command's button or item in one menu. It has the descriptor's label and icon unless it gives its own. */
export interface Offer<Type extends CommandType = CommandType> extends Pick<
  ButtonProps,
  'icon' | 'className'
> {
  label?: string;
  /** The lowest comes first, and one with none last. */
  order?: number;
  /** Offers that take each other's place share one, so that their button keeps the focus. */
  key?: string;
  /** Laid over the first value. */
  with?: Partial<CommandOf<Type>>;
  /** It is sent with no form. False is for one that needs its form only this time. */
  atOnce?: boolean;
  force?: boolean;
}

type Offered<Type extends CommandType, On> =
  Offer<Type> | ((occasion: On) => Offer<Type> | (Offer<Type> | false)[] | false | undefined);

type FirstValue<Type extends CommandType> = Omit<CommandOf<Type>, 'type' | 'characterId' | 'characterIds'> &
  Partial<CommandOf<Type>>;

/** All that the screens know of one command. The menus, Again, Amend and the unfinished sends read it. */
export interface Descriptor<Type extends CommandType = CommandType> {
  /** In menus, on its form's button, and as its dialog's title. */
  label: string;
  icon?: IconName;
  danger?: boolean;
  /** An `actor` does it, and is shown the odds. Or it is done to `one`, or to `many` whom its form picks. */
  who?: 'actor' | 'one' | 'many';
  /** The look of its dialog. A `title` that is a text follows the character's name. */
  dialog?: Pick<DialogProps, 'wide' | 'tall' | 'brief'> & {
    title: string | ((command: CommandOf<Type>, state: TableView) => string);
  };
  /** The first words of its form. */
  about?: string;
  /** Where and when it is offered. */
  offered?: Partial<Record<CardMenu, Offered<Type, OwnOccasion>>> &
    Partial<Record<GroupMenu, IfAboutOne<Type, never, Offered<Type, Occasion>>>>;
  /** What an offer starts from. Its character or characters are filled in, as `who` says. */
  first?: (occasion: IfAboutOne<Type, OwnOccasion, Occasion>) => FirstValue<Type>;
  /** Draws its fields inside a `CommandForm`. One with nothing to choose needs none. */
  Form?: FC<Draft<Type>>;
  /** In place of the usual dialog, where there is more to do than to send it. */
  Dialog?: ComponentType<{ command: CommandOf<Type>; onClose: () => void }>;
  /** It is previewed once this holds and no field is an empty text. */
  isComplete?: (command: CommandOf<Type>) => boolean;
  /** Whether there is a rule about it for the GM to waive. For an actor's there is. */
  waivable?: boolean;
  /** It opens on things as they are, so with nothing changed there is nothing to send. */
  edits?: boolean;
  /** The fields that Again repeats. */
  again?: readonly (keyof CommandOf<Type>)[];
  /** Fits an old entry's command to the table, and to whoever is now chosen to have acted. False: it has no Amend. */
  amend?: false | ((command: CommandOf<Type>, state: TableView) => CommandOf<Type>);
  isWideToAmend?: boolean;
  /** While it waits for the server, if the words of its type are too few. */
  describe?: (command: CommandOf<Type>, state: TableView) => string;
}

/** A menu fills in the character only if it is told who that is. */
export type NamesWho<Type extends CommandType> = IfAboutOne<
  Type,
  { who: unknown } | { Dialog: unknown },
  unknown
>;

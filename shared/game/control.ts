// W3: a player acts for someone whom their hero controls. They choose what to do, and learn no number by it.
import { forbidden, rule, subjectsOf, type PlayerRights, type Refusal } from '../engine/index.ts';
import { own } from '../own.ts';
import { controllerOf } from './rules/totals/controller.ts';
import { choiceName } from './rules/wording/field-names.ts';
import type { Game } from './model/game.ts';
import { isObject } from './model/sheet.ts';
import { SENDERS } from './topics/senders.ts';
import type { GameCommand } from './topics/index.ts';

const fieldsOpenTo = (type: string) => own(SENDERS, type)?.controlled;

export function controllerFor(game: Game, characterId: string, type: string): string | undefined {
  const character = own(game.characters, characterId);
  return character && fieldsOpenTo(type) && controllerOf(character);
}

const borrowedIn = (command: GameCommand, owns: PlayerRights['owns']) =>
  fieldsOpenTo(command.type) && subjectsOf(command).find((id) => !owns(id));

const ALWAYS_OPEN = ['type', 'characterId', 'characterIds', 'controllerId'];

/** Any other field, such as the ranks to spend, could be varied until a refusal told what is on the sheet. */
export function whyBeyondControl(command: GameCommand, player: PlayerRights): Refusal | undefined {
  const id = borrowedIn(command, (each) => player.owns(each));
  if (id === undefined) return undefined;
  const open = [...ALWAYS_OPEN, ...(fieldsOpenTo(command.type) ?? [])];
  const [field] =
    Object.entries<unknown>(command).find(([key, value]) => value !== undefined && !open.includes(key)) ?? [];
  return field === undefined
    ? undefined
    : forbidden`Only the GM can choose ${choiceName(field)} for ${{ id }}.`;
}

/** The entry records the controller, so that it falls if a correction takes the control away. */
export function withController(game: Game, command: GameCommand, owns: PlayerRights['owns']): GameCommand {
  const id = borrowedIn(command, owns);
  const controllerId = id === undefined ? undefined : controllerFor(game, id, command.type);
  return controllerId !== undefined || 'controllerId' in command
    ? ({ ...command, controllerId } as GameCommand)
    : command;
}

const controllerIn = (command: GameCommand) => ('controllerId' in command ? command.controllerId : undefined);

export function whyUncontrolled(game: Game, command: GameCommand): Refusal | undefined {
  const controllerId = controllerIn(command);
  if (controllerId === undefined) return undefined;
  const id = subjectsOf(command).find(
    (each) => each !== controllerId && controllerFor(game, each, command.type) !== controllerId,
  );
  return id === undefined ? undefined : rule`${{ id }} is no longer under that control.`;
}

/** A refusal as the controller's player may read it. A hero's numbers are no secret, nor an object's from whoever commands it. */
export function withoutNumbers(game: Game, command: GameCommand, refusal: Refusal): Refusal {
  const isSecret = (id: string) => {
    const sheet = own(game.characters, id)?.sheet;
    return sheet?.kind === 'npc' && !isObject(sheet);
  };
  const tells =
    controllerIn(command) !== undefined &&
    subjectsOf(command).some(isSecret) &&
    refusal.reason.some((piece) => typeof piece === 'string' && /\d/.test(piece));
  return tells
    ? rule`${{ id: subjectsOf(command)[0] ?? '' }} cannot do that. The GM can tell you why.`
    : refusal;
}

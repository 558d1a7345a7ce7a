import { subjectsOf } from '../../shared/engine/client.ts';
import { capitalise } from '../../shared/english.ts';
import type { Command, GameCommand, TableView } from '../../shared/game/client.ts';
import { listedNames } from '../../shared/names.ts';
import type { Descriptor } from './descriptor.ts';
import { nameOf } from './names.ts';

function deedOf(state: TableView, command: Command, descriptor?: Descriptor): string {
  if (descriptor?.describe) return descriptor.describe(command as GameCommand, state);
  const words = command.type.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

  if (command.type === 'Say' || command.type === 'Narrate') return `${command.type} “${command.text}”`;
  if (command.type === 'WriteNote') return `Save “${command.title}”`;
  if (command.type === 'RollDice') return `Roll ${command.notation}`;
  if ('effectId' in command && command.effectId)
    return `${words} (${state.effects[command.effectId]?.powerName ?? 'ended'})`;
  return 'seq' in command ? `${words} #${command.seq}` : words.replace(/\bki\b|\bconviction/, capitalise);
}

/** Such as "Kana: Cast Dominate". Commands that read the same are the same action, whatever their options. */
export function describeCommand(state: TableView, command: Command, descriptor?: Descriptor): string {
  const names = subjectsOf(command).map((id) => nameOf(state, id));
  return `${names.length > 0 ? `${listedNames(names)}: ` : ''}${deedOf(state, command, descriptor)}`;
}

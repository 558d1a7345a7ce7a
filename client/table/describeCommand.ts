import { subjectsOf } from '../../shared/engine/client.ts';
import { capitalise, titled } from '../../shared/english.ts';
import { checkName, powerName, type Command, type TableView } from '../../shared/game/client.ts';
import { listedNames } from '../../shared/names.ts';
import { nameOf } from './names.ts';

function deedOf(state: TableView, command: Command): string {
  const words = command.type.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  if (command.type === 'CastPower') return `Cast ${powerName(state.homemade, command.power)}`;
  if (command.type === 'CreateCharacter') return `Add ${command.sheet.name}`;
  if (command.type === 'UpdateCharacter') return 'Save the sheet';
  if (command.type === 'DefinePower') return `Define ${command.name}`;
  if (command.type === 'RollCheck') return `Roll ${checkName(command.check)}`;
  if (command.type === 'UseTrait') return `Use ${titled(command.trait)}`;
  if (command.type === 'Say' || command.type === 'Narrate') return `${command.type} “${command.text}”`;
  if (command.type === 'WriteNote') return `Save “${command.title}”`;
  if (command.type === 'RollDice') return `Roll ${command.notation}`;
  if ('effectId' in command) return `${words} (${state.effects[command.effectId]?.powerName ?? 'ended'})`;
  return 'seq' in command ? `${words} #${command.seq}` : words.replace(/\bki\b|\bconviction/, capitalise);
}

/** Such as "Kana: Cast Dominate". Commands that read the same are the same action, whatever their options. */
export function describeCommand(state: TableView, command: Command): string {
  const names = subjectsOf(command).map((id) => nameOf(state, id));
  return `${names.length > 0 ? `${listedNames(names)}: ` : ''}${deedOf(state, command)}`;
}

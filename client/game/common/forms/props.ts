import type { OfType } from '../../../../shared/unions.ts';
import type { Command, WholeView } from '../../../connection/index.ts';
import type { CommandRequest } from '../../../table/sends.ts';

/** What every command's form takes. It draws its own submit button, and sends nothing itself. */
export interface CommandFormProps<Type extends Command['type']> {
  character: WholeView;
  initial: CommandRequest<OfType<Command, Type>>;
  onSubmit: (request: CommandRequest<OfType<Command, Type>>) => unknown;
  pending?: boolean;
  refusal?: string;
  /** It corrects an old entry, so the odds and refusals of the present do not apply. */
  amending?: boolean;
  /** `initial` is unsaved work already, from the form before this one. */
  isHandedOn?: boolean;
}

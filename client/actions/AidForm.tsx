import { ABILITIES } from '../../shared/game/core/terms.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import { Odds } from '../forms/Odds.tsx';
import { wordOptions } from '../forms/options.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { opponentOptions } from '../forms/targets.ts';
import { useDraft } from '../forms/useDraft.ts';
import { useTable } from '../table/context.ts';
import { PickOne } from '../ui/Chips.tsx';

export function AidForm(form: CommandFormProps<'Aid'>) {
  const draft = useDraft(form, ({ targetId }) => targetId !== '');
  const { command, change, preview } = draft;
  const { state } = useTable();
  const side = state.characters[command.characterId]?.kind;
  const isAlly = ({ value }: { value: string }) => Number(state.characters[value]?.kind === side);
  const others = opponentOptions(state, command.characterId).sort(
    (one, other) => isAlly(other) - isAlly(one),
  );

  return (
    <DraftForm {...form} draft={draft} dice={[{ name: 'check', label: 'check' }]} verb="Aid" icon="people">
      <PickOne
        label="Whom"
        required
        hint={!others.length && 'There is no one else in sight.'}
        options={others}
        value={command.targetId}
        onChange={(targetId) => change({ targetId })}
      />
      <PickOne
        label="With which check"
        options={wordOptions(ABILITIES)}
        value={command.check}
        onChange={(check) => change({ check })}
      />
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}

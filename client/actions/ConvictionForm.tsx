import { counted } from '../../shared/english.ts';
import { LIMITS } from '../../shared/limits.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import type { CommandFormProps } from '../forms/props.ts';
import { useDraft } from '../forms/useDraft.ts';
import { TextField } from '../ui/fields.tsx';

export function ConvictionForm({ character, ...form }: CommandFormProps<'SpendConviction'>) {
  const draft = useDraft(form);
  const dying = character.damage.dying > 0;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={[]}
      verb={dying ? 'Cling to life' : 'Spend a point'}
      icon="star"
      summary={`${counted(character.conviction.current, 'point')} left`}
    >
      <TextField
        label="What for?"
        data-autofocus
        hint={
          dying
            ? `A point stops ${character.name} from dying.`
            : 'To re-roll a die, use Re-roll beside it in the story instead.'
        }
        limit={LIMITS.noteLength}
        value={draft.command.note ?? ''}
        onChange={(note) => draft.change({ note: note.trim() ? note : undefined })}
      />
    </DraftForm>
  );
}

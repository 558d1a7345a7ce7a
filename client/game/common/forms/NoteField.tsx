import { LIMITS } from '../../../../shared/limits.ts';
import { TextField } from '../../../ui/fields/index.ts';

interface NoteFieldProps {
  label?: string;
  hint?: string;
  'data-autofocus'?: boolean;
  value: string | undefined;
  onChange: (note: string | undefined) => void;
}

/** A few words for the story. A blank note is left out of its command. */
export function NoteField({ value = '', onChange, ...field }: NoteFieldProps) {
  return (
    <TextField
      label="What for?"
      {...field}
      limit={LIMITS.noteLength}
      value={value}
      onChange={(note) => onChange(note.trim() ? note : undefined)}
    />
  );
}

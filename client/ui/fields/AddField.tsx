import { useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { Button, isComposing } from '../index.ts';
import { NameField } from './fields.tsx';

interface AddFieldProps {
  label: string;
  verb: string;
  placeholder?: string;
  onAdd: (name: string) => void;
}

/** Adds a name to a list within a form. Its Enter adds, and does not submit that form. */
export function AddField({ verb, onAdd, ...field }: AddFieldProps) {
  const [text, setText] = useState('');
  function add() {
    if (text.length > LIMITS.nameLength) return;
    if (text.trim()) onAdd(text.trim());
    setText('');
  }
  return (
    <div className="field-and-button">
      <NameField
        {...field}
        problem={text.trim() ? `Press ${verb}, or clear this.` : undefined}
        unfinished
        value={text}
        onChange={setText}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event)) return;
          event.preventDefault();
          add();
        }}
      />
      <Button icon="plus" onClick={add}>
        {verb}
      </Button>
    </div>
  );
}

import { useMemo, useState } from 'react';
import {
  HERO_ROLES,
  TEMPLATES,
  VILLAIN_STYLES,
  withTemplate,
  type Copies,
} from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import {
  bind,
  Checkbox,
  namedOptions,
  NameField,
  OptionalSelect,
  Select,
  Stepper,
  TextArea,
  wordOptions,
} from '../../../ui/fields/index.ts';
import { Disclosure, Form, FormActions, Submit } from '../../../ui/index.ts';
import { QUICK_VILLAIN, SHELF, type Choices } from './entries.ts';
import { ShelfCard } from './ShelfCard.tsx';
import { ShelfList } from './ShelfList.tsx';
import './ShelfForm.css';

const USUAL_MINIONS = 6;

interface ShelfFormProps {
  onSubmit: (copies: Copies) => unknown;
  /** What will come of it. */
  hint: string;
  pending?: boolean;
  refusal?: string;
}

export function ShelfForm({ onSubmit, hint, pending, refusal }: ShelfFormProps) {
  const [entry, setEntry] = useState(SHELF[0] ?? QUICK_VILLAIN);
  const [choices, setChoices] = useState<Choices>({ level: 1, role: 'warrior', style: 'pirate' });
  const [name, setName] = useState('');
  const [notes, setNotes] = useState('');
  const [copies, setCopies] = useState<number>();
  const [asMinions, setAsMinions] = useState(false);
  const [template, setTemplate] = useState<string>();
  const {
    kind,
    levels: [, mostLevels],
  } = entry;
  const count = copies ?? (kind === 'minion' ? USUAL_MINIONS : 1);
  const level = Math.min(choices.level, mostLevels);
  const { field } = bind({ ...choices, level }, (fields) => setChoices({ ...choices, ...fields }));
  const sheet = useMemo(() => {
    const plain = entry.sheetFor({ ...choices, level });
    const made = template ? withTemplate(plain, template) : plain;
    return entry.kind === 'creature' && asMinions ? { ...made, minion: true } : made;
  }, [entry, choices, level, asMinions, template]);

  const submit = () =>
    onSubmit({
      sheet: { ...sheet, name: name.trim() || sheet.name, notes: notes.trim() || undefined },
      count,
    });

  return (
    <Form
      edited={name !== '' || notes !== '' || copies !== undefined || asMinions || template !== undefined}
      pending={pending}
      onSubmit={submit}
    >
      <div className="shelf">
        <ShelfList picked={entry} onPick={setEntry} />
        <div className="stack">
          <div>
            <h3>{entry.name}</h3>
            <p className="story">{entry.line}</p>
          </div>
          <div className="columns">
            {kind === 'villain' && (
              <>
                <Select label="Role" options={wordOptions(HERO_ROLES)} {...field('role')} />
                <Select label="Style" options={wordOptions(VILLAIN_STYLES)} {...field('style')} />
              </>
            )}
            {kind !== 'creature' && <Stepper label="Level" min={1} max={mostLevels} {...field('level')} />}
            <Stepper
              label="Copies"
              min={1}
              max={LIMITS.copiesPerCommand}
              value={count}
              onChange={setCopies}
            />
            <OptionalSelect
              label="Template"
              options={namedOptions(TEMPLATES)}
              value={template}
              onChange={setTemplate}
            />
            <NameField label="Name" placeholder={sheet.name} value={name} onChange={setName} />
          </div>
          {template && <p className="story">{TEMPLATES.find(({ id }) => id === template)?.line}</p>}
          {kind === 'creature' && (
            <Checkbox
              label="Minions"
              hint="They share a turn, and one failed Toughness save takes a minion out."
              checked={asMinions}
              onChange={setAsMinions}
            />
          )}
          <ShelfCard sheet={sheet} />
          <Disclosure summary="Private notes">
            <TextArea
              label="Notes"
              hideLabel
              hint="Only the GM can read an NPC’s sheet."
              limit={LIMITS.sheetNotesLength}
              value={notes}
              onChange={setNotes}
            />
          </Disclosure>
        </div>
      </div>
      <FormActions refusal={refusal}>
        <span className="grow hint">{hint}</span>
        <Submit icon="plus" pending={pending}>
          {count > 1 ? `Add ${count} NPCs` : 'Add the NPC'}
        </Submit>
      </FormActions>
    </Form>
  );
}

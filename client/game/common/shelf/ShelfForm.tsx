import { useMemo, useState } from 'react';
import {
  HERO_ROLES,
  TEMPLATES,
  VILLAIN_STYLES,
  withTemplate,
  type Copies,
  type Sheet,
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
import { Disclosure, Form, FormActions, Part, Submit } from '../../../ui/index.ts';
import { QUICK_VILLAIN, type Choices, type ShelfEntry } from './entries.ts';
import { ShelfCard } from './ShelfCard.tsx';
import { ShelfList } from './ShelfList.tsx';
import { useShelf } from './useShelf.ts';
import './ShelfForm.css';

const USUAL_MINIONS = 6;

interface ShelfFormProps {
  onSubmit: (copies: Copies) => unknown;
  /** What will come of an NPC. */
  hint: string;
  /** The one that it opens on. */
  type?: string;
  /** Nothing can be made the party's. */
  onlyNpcs?: boolean;
  pending?: boolean;
  refusal?: string;
}

export function ShelfForm({ onSubmit, hint, type, onlyNpcs, pending, refusal }: ShelfFormProps) {
  const entries = useShelf();
  const [entry, setEntry] = useState(entries.find((each) => !type || each.type === type) ?? QUICK_VILLAIN);
  /** What the entry's own fields have made of its sheet. */
  const [own, setOwn] = useState<Sheet>();
  const [choices, setChoices] = useState<Choices>({ level: 1, role: 'warrior', style: 'pirate' });
  const [name, setName] = useState('');
  const [notes, setNotes] = useState('');
  const [copies, setCopies] = useState<number>();
  const [asMinions, setAsMinions] = useState(false);
  const [isTame, setIsTame] = useState(false);
  const [template, setTemplate] = useState<string>();
  const {
    kind,
    Fields,
    levels: [, mostLevels],
  } = entry;
  const count = copies ?? (kind === 'minion' ? USUAL_MINIONS : 1);
  const level = Math.min(choices.level, mostLevels);
  const { field } = bind({ ...choices, level }, (fields) => setChoices({ ...choices, ...fields }));
  const sheet = useMemo(() => {
    const plain = entry.sheetFor({ ...choices, level });
    if (entry.Fields) return own ?? plain;
    const made = template ? withTemplate(plain, template) : plain;
    if (entry.kind !== 'creature') return made;
    return { ...made, ...(asMinions && { minion: true }), ...(isTame && { side: 'ally' as const }) };
  }, [entry, choices, level, asMinions, isTame, template, own]);
  const isNpc = sheet.kind === 'npc';
  const noun = Fields ? entry.type : 'NPC';

  function pick(next: ShelfEntry) {
    setEntry(next);
    // Whose it is holds for the next one too.
    setOwn(
      own && next.type === entry.type
        ? { ...next.sheetFor(choices), kind: own.kind, side: own.side }
        : undefined,
    );
  }

  const submit = () =>
    onSubmit({
      sheet: { ...sheet, name: name.trim() || sheet.name, notes: (isNpc && notes.trim()) || undefined },
      count,
    });

  return (
    <Form
      edited={
        name !== '' ||
        notes !== '' ||
        copies !== undefined ||
        asMinions ||
        isTame ||
        template !== undefined ||
        own !== undefined
      }
      pending={pending}
      onSubmit={submit}
    >
      <div className="shelf">
        <ShelfList entries={entries} type={type} picked={entry} onPick={pick} />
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
            {kind !== 'creature' && !Fields && (
              <Stepper label="Level" min={1} max={mostLevels} {...field('level')} />
            )}
            <Stepper
              label="Copies"
              min={1}
              max={LIMITS.copiesPerCommand}
              value={count}
              onChange={setCopies}
            />
            {!Fields && (
              <OptionalSelect
                label="Template"
                options={namedOptions(TEMPLATES)}
                value={template}
                onChange={setTemplate}
              />
            )}
            <NameField label="Name" placeholder={sheet.name} value={name} onChange={setName} />
          </div>
          {template && !Fields && (
            <p className="story">{TEMPLATES.find(({ id }) => id === template)?.line}</p>
          )}
          {kind === 'creature' && (
            <Checkbox
              label="Minions"
              hint="They share a turn, and one failed Toughness save takes a minion out."
              checked={asMinions}
              onChange={setAsMinions}
            />
          )}
          {kind === 'creature' && (
            <Checkbox
              label="Tame"
              hint="It is the party’s ally, and a smaller hero can ride it with no check."
              checked={isTame}
              onChange={setIsTame}
            />
          )}
          {Fields ? (
            <Part>
              <Fields value={sheet} onChange={setOwn} isNpc={onlyNpcs} />
            </Part>
          ) : (
            <ShelfCard sheet={sheet} />
          )}
          {isNpc && (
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
          )}
        </div>
      </div>
      <FormActions refusal={refusal}>
        <span className="grow hint">{isNpc && hint}</span>
        <Submit icon="plus" pending={pending}>
          {count > 1 ? `Add ${count} ${noun}s` : `Add the ${noun}`}
        </Submit>
      </FormActions>
    </Form>
  );
}

import { useState } from 'react';
import { counted } from '../../shared/english.ts';
import { sameJson } from '../../shared/json.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { changedSheet } from '../../shared/rules/characters/evolve.ts';
import { levelOf } from '../../shared/rules/characters/numbers.ts';
import type { Sheet, SheetChanges } from '../../shared/rules/characters/sheet.ts';
import type { WholeView } from '../connection/index.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form, FormActions } from '../ui/Form.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { BasicFields } from './BasicFields.tsx';
import { FightingFields } from './FightingFields.tsx';
import { PowerFields } from './PowerFields.tsx';
import './SheetForm.css';
import { SheetFile } from './SheetFile.tsx';
import { StatBlock } from './StatBlock.tsx';

const PAGES = { Basics: BasicFields, Powers: PowerFields, Fighting: FightingFields };
const TABS = (Object.keys(PAGES) as (keyof typeof PAGES)[]).map((value) => ({ value, label: value }));

const BLANK: Sheet = { name: '', levels: {} };

/** Only what was edited is sent, so that someone else's change meanwhile is kept. */
function changesTo(base: Sheet, sheet: Sheet, always: SheetChanges): SheetChanges {
  const fields = Object.keys({ ...base, ...sheet, ...always }) as (keyof Sheet)[];
  return Object.fromEntries(
    fields
      .filter((field) => field in always || !sameJson(base[field] ?? null, sheet[field] ?? null))
      .map((field) => [field, sheet[field] ?? null]),
  );
}

type SheetFormProps = Omit<CommandFormProps<'CreateCharacter' | 'UpdateCharacter'>, 'character'> & {
  /** The one being updated. */
  character?: WholeView;
};

export function SheetForm({ character, initial, onSubmit, pending, refusal, amending }: SheetFormProps) {
  const { state, isGm } = useTable();
  const { command } = initial;
  const isNew = command.type === 'CreateCharacter';
  const [base] = useState(isNew ? BLANK : (character?.sheet ?? BLANK));
  const [sheet, setSheet] = useState(() => changedSheet(base, command.sheet));
  const [count, setCount] = useState((isNew ? command.count : undefined) ?? 1);
  const [page, setPage] = useState<keyof typeof PAGES>('Basics');
  const Page = PAGES[page];
  const change = (fields: Partial<Sheet>) => setSheet({ ...sheet, ...fields });
  const lostTries = character && !amending && levelOf(sheet) !== character.level ? character.ki.tries : 0;
  const locked = !isNew && !isGm && state.settings.lockedSheets;

  // A file never turns an NPC into a hero, whose sheet everyone would see.
  const load = (file: Sheet) => setSheet({ ...file, kind: isGm && file.kind === 'npc' ? 'npc' : sheet.kind });

  const submit = () =>
    onSubmit({
      ...initial,
      command: isNew
        ? { ...command, sheet, count: count > 1 ? count : undefined }
        : { ...command, sheet: changesTo(base, sheet, command.sheet) },
    });

  return (
    <Form onSubmit={submit}>
      <div className="sheet-form">
        <div className="stack">
          <TextField
            label="Name"
            required
            data-autofocus={isNew || undefined}
            maxLength={LIMITS.nameLength}
            value={sheet.name}
            onChange={(name) => change({ name })}
          />
          <Tabs label="Parts of the sheet" tabs={TABS} value={page} onChange={setPage}>
            <Page sheet={sheet} change={change} />
          </Tabs>
          {isGm && isNew && (
            <Stepper label="Copies" min={1} max={LIMITS.copiesPerCommand} value={count} onChange={setCount} />
          )}
        </div>
        <section className="sheet-derived stack" aria-label="Derived numbers">
          <StatBlock sheet={sheet} />
          <SheetFile sheet={sheet} onLoad={load} />
        </section>
      </div>
      <FormActions refusal={refusal}>
        {locked && <Notice icon="lock">The GM has locked the sheets. Ask them to make a change.</Notice>}
        {lostTries > 0 && (
          <Notice role="status">
            {counted(lostTries, 'unused Ki try', 'unused Ki tries')} will not carry over to level{' '}
            {levelOf(sheet)}. Visit the Ki workshop first, or save anyway.
          </Notice>
        )}
        <Button type="submit" variant="primary" icon="check" pending={pending} disabled={locked}>
          {amending ? 'Review the change' : isNew ? 'Create character' : 'Save sheet'}
        </Button>
      </FormActions>
    </Form>
  );
}

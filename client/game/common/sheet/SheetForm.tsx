import { useState } from 'react';
import { counted, listed } from '../../../../shared/english.ts';
import {
  atRest,
  changedSheet,
  differences,
  giftsTo,
  isJottingOnly,
  levelOf,
  mergeEdit,
  type Sheet,
  type SheetFile as Contents,
  type WholeView,
} from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { seatOf, useTable, type Sending } from '../../../table/index.ts';
import { bind, given, NameField, Stepper } from '../../../ui/fields/index.ts';
import { Tabs } from '../../../ui/fields/Tabs.tsx';
import { Form, FormActions, Notice, Submit } from '../../../ui/index.ts';
import { BasicFields } from './BasicFields.tsx';
import { FeatFields } from './FeatFields.tsx';
import { FightingFields } from './FightingFields.tsx';
import { GearFields } from './GearFields.tsx';
import { PowerFields } from './PowerFields.tsx';
import { fileOf } from './progress.ts';
import { RemoveHero } from './RemoveHero.tsx';
import { SheetFile } from './SheetFile.tsx';
import { SkillFields } from './SkillFields.tsx';
import { StatBlock } from './StatBlock.tsx';
import { TraitFields } from './TraitFields.tsx';
import './SheetForm.css';

const PAGES = {
  Basics: BasicFields,
  Skills: SkillFields,
  Feats: FeatFields,
  Powers: PowerFields,
  Traits: TraitFields,
  Gear: GearFields,
  Totals: FightingFields,
};
const TABS = (Object.keys(PAGES) as (keyof typeof PAGES)[]).map((value) => ({ value, label: value }));

const BLANK: Sheet = { name: '', levels: {} };

type FormProps = Sending<'CreateCharacter' | 'UpdateCharacter'>;

type SheetFormProps = Omit<FormProps, 'onSubmit'> & {
  /** `initial` is unsaved work already, from the form before this one. */
  isHandedOn?: boolean;
  /** `portrait` is the picture that a file brought, which no sheet holds. */
  onSubmit: (request: FormProps['initial'], portrait?: string) => unknown;
  /** The one being updated. */
  character?: WholeView;
  /** The picture that it has already, if it is no character's yet. */
  portrait?: string;
  onRemoved?: () => void;
  /** What its button says, if the sheet is not going straight onto the table. */
  verb?: string;
};

/** The sheet being edited. Whatever someone else changes meanwhile shows in it, beside the edits. */
function useEditedSheet(base: Sheet, { command }: SheetFormProps['initial']) {
  const [held, setHeld] = useState(() => {
    const from = 'from' in command ? command.from : undefined;
    return { base, sheet: changedSheet(base, mergeEdit(base, from ?? {}, command.sheet)) };
  });
  if (held.base !== base) {
    const { from, to } = differences(held.base, held.sheet);
    setHeld({ base, sheet: changedSheet(base, mergeEdit(base, from, to)) });
  }
  return [held.sheet, (sheet: Sheet) => setHeld({ base, sheet })] as const;
}

export function SheetForm(props: SheetFormProps) {
  const { character, initial, onSubmit, onRemoved, pending, refusal, amending, isHandedOn, verb } = props;
  const { state, isGm } = useTable();
  const { command } = initial;
  const isNew = command.type === 'CreateCharacter';
  const base = character?.sheet ?? BLANK;
  const [sheet, setSheet] = useEditedSheet(base, initial);
  const [opened] = useState(sheet);
  const [progress, setProgress] = useState(command.progress);
  const [portrait, setPortrait] = useState(props.portrait);
  const [count, setCount] = useState((isNew ? command.count : undefined) ?? 1);
  const [page, setPage] = useState<keyof typeof PAGES>('Basics');
  const Page = PAGES[page];
  const tabs = TABS.filter(
    ({ value }) => value !== 'Traits' || isGm || sheet.traits !== undefined || page === value,
  );
  const change = (fields: Partial<Sheet>) => setSheet({ ...sheet, ...fields });
  const lostTries = character && !amending && levelOf(sheet) !== character.level ? character.ki.tries : 0;
  const locked = !isNew && !isGm && state.settings.lockedSheets;
  const isJotting = !progress && isJottingOnly(differences(base, sheet).to);
  const mayRemove =
    !isGm && !locked && character && seatOf(state, character.id)?.made?.includes(character.id);
  const brought = progress?.homemade ?? [];
  const homemade = [
    ...brought,
    ...state.homemade.filter(({ id }) => !brought.some((each) => each.id === id)),
  ];
  const extras = [...(progress?.techniques ?? []), ...brought].map(({ name }) => name);
  if (portrait && !amending) extras.push('a portrait');
  const edited =
    isHandedOn === true ||
    portrait !== props.portrait ||
    progress !== command.progress ||
    !sameJson(sheet, isNew || amending ? opened : base);

  function load(file: Contents, pictureId: string | undefined) {
    // A file never turns an NPC into a hero, whose sheet everyone would see.
    setSheet({ ...file.sheet, kind: isGm && file.sheet.kind === 'npc' ? 'npc' : sheet.kind });
    setProgress(given(file.progress));
    setPortrait(pictureId);
  }

  function submit() {
    const { from, to } = differences(base, sheet);
    onSubmit(
      {
        ...initial,
        command: isNew
          ? { ...command, sheet, progress, count: count > 1 ? count : undefined }
          : { ...command, sheet: to, from, progress },
      },
      portrait,
    );
  }

  return (
    <Form edited={edited} pending={pending} onSubmit={submit}>
      <div className="sheet-form with-aside">
        <div className="stack">
          <NameField
            label="Name"
            required
            data-autofocus={isNew || undefined}
            {...bind(sheet, change).field('name')}
          />
          <Tabs label="Parts of the sheet" tabs={tabs} value={page} onChange={setPage}>
            <Page sheet={sheet} homemade={homemade} change={change} />
          </Tabs>
          {isGm && isNew && (
            <Stepper label="Copies" min={1} max={LIMITS.copiesPerCommand} value={count} onChange={setCount} />
          )}
        </div>
        <section className="sheet-derived well stack" aria-label="Derived numbers">
          <StatBlock
            character={{
              ...atRest(sheet),
              conditions: giftsTo(sheet, homemade).map((gift) => ({ id: '', ...gift })),
            }}
            withoutTraits
          />
          <SheetFile
            contents={fileOf(sheet, homemade, character, progress)}
            portrait={portrait ?? character?.portrait}
            onLoad={load}
          />
          {extras.length > 0 && (
            <p className="hint" role="status">
              The file also brings {listed(extras)}.
              {brought.length > 0 && ' A home-made power that is new here waits for the GM to accept it.'}
            </p>
          )}
          {character && onRemoved && mayRemove && <RemoveHero hero={character} onRemoved={onRemoved} />}
        </section>
      </div>
      <FormActions refusal={refusal}>
        {locked && (
          <Notice icon="lock">
            The GM has locked the sheets. You can change your notes and other gear, and they the rest.
          </Notice>
        )}
        {lostTries > 0 && (
          <Notice role="status">
            {counted(lostTries, 'unused Ki try', 'unused Ki tries')} will not carry over to level{' '}
            {levelOf(sheet)}. Visit the Ki workshop first, or save anyway.
          </Notice>
        )}
        <Submit icon="check" pending={pending} disabled={locked && !isJotting}>
          {verb ?? (amending ? 'Review the change' : isNew ? 'Create character' : 'Save sheet')}
        </Submit>
      </FormActions>
    </Form>
  );
}

import { createContext, use, useState, type ReactNode } from 'react';
import { subjectsOf, type Mentions } from '../../../../shared/engine/client.ts';
import { listed, spaced } from '../../../../shared/english.ts';
import type { CharacterView, DieName } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { required } from '../../../../shared/required.ts';
import { Place, useDescriptor, useTakes, type CommandRequest, type Draft } from '../../../table/index.ts';
import { Button, Form, FormActions, Notice, RefusalNotice, type IconName } from '../../../ui/index.ts';
import { idsWhere, isPresent } from '../grouping.ts';
import type { DieSlot } from './dieFields.ts';
import { Odds } from './Odds.tsx';
import { RollOptions } from './RollOptions.tsx';

const DraftContext = createContext<Draft | null>(null);

/** The form that a command's descriptor gives it. */
export function DraftForm({ draft }: { draft: Draft }) {
  const { who, Form: OwnForm } = useDescriptor(draft.command.type);
  const { characterId = '' }: Mentions = draft.command;
  // One who only takes orders is seen from outside, so their form has no `character`.
  const isThere = draft.character ?? draft.state.characters[characterId]?.control;
  if (!isThere && who !== 'many' && 'characterId' in draft.command)
    return <RefusalNotice message="Its character is not in the game. Redo the entry that made them first." />;
  return (
    <DraftContext key={draft.character?.id} value={draft}>
      {OwnForm ? <OwnForm {...draft} /> : who === 'actor' ? <RollForm /> : <CommandForm />}
    </DraftContext>
  );
}

export const diceOfEach = (rollers: readonly string[], names: DieName[]): DieSlot[] =>
  rollers.flatMap((roller) => names.map((name) => ({ name, roller, label: spaced(name) })));

interface CommandFormProps {
  /** The dice that may be thrown by hand, if not those of the preview. Each of its characters throws a bare name. */
  dice?: readonly (DieSlot | DieName)[];
  /** For its button, in place of the descriptor's. */
  verb?: string;
  icon?: IconName;
  /** Kept in sight beside the button. */
  summary?: ReactNode;
  /** Kept in sight above it. */
  warning?: string | false;
  /** Its fields say whom it is about, in place of the usual list. */
  picksOwn?: boolean;
  children?: ReactNode;
}

/** What goes around every command's fields: whom it is about, physical dice, why it would be refused, and its button. */
export function CommandForm({ dice, verb, icon, summary, warning, picksOwn, children }: CommandFormProps) {
  const draft = required(use(DraftContext), 'draft around this');
  const { state, command, change, request, setRequest, preview, pending, amending } = draft;

  const { label, about, who, danger, waivable, ...descriptor } = useDescriptor(command.type);
  const [submitted, setSubmitted] = useState<CommandRequest>();
  // Where there is a preview, it takes over once the form is changed.
  const refusal = submitted === request || who !== 'actor' ? draft.refusal : undefined;

  const { characterId, characterIds }: Mentions = command;
  const takes = useTakes();
  const mayName = (character: CharacterView) => takes(character, command.type);
  // A command that names no one is about everyone who is there.
  const subjects =
    (characterId ?? characterIds)
      ? subjectsOf(command)
      : idsWhere(state, (each) => isPresent(state, each) && mayName(each));
  const names = dice?.filter((die) => typeof die === 'string') ?? [];
  const slots = dice?.filter((die) => typeof die !== 'string') ?? draft.rolls;

  const lapsing = listed(preview.result?.lapsing?.flatMap((id) => state.effects[id]?.powerName ?? []) ?? []);
  const warnings = [
    warning,
    preview.result?.strains && 'A standard action while disabled leaves you dying.',
    lapsing && `This leaves no action for upkeep, so ${lapsing} will lapse.`,
  ];
  const caution = preview.refusal ?? warnings.filter(Boolean).join(' ');

  return (
    <Form
      edited={!sameJson(request, draft.initial)}
      pending={pending}
      onSubmit={() => {
        setSubmitted(request);
        draft.onSubmit(request);
      }}
    >
      {draft.ahead && (
        <Notice tone="blue" icon="clock">
          You are planning ahead. These are the odds for when the turn comes.
        </Notice>
      )}
      {about && <p className="story">{about}</p>}
      {children}
      {who === 'many' && !picksOwn && (
        <Place
          name="subjects"
          among={mayName}
          ids={subjects}
          onChange={(ids) => change({ characterId: undefined, characterIds: ids })}
        />
      )}
      <RollOptions
        slots={[...diceOfEach(subjects, names), ...slots]}
        waivable={waivable ?? who === 'actor'}
        value={request}
        onChange={(options) => setRequest({ ...request, ...options })}
      />
      <FormActions refusal={refusal}>
        {caution && !refusal && !(pending && preview.refusal) && (
          <Notice role="status" tone={preview.refusal ? 'gold' : 'red'}>
            {caution}
          </Notice>
        )}
        {summary && <span className="grow hint">{summary}</span>}
        <Button
          type="submit"
          variant={danger && !amending ? 'danger' : 'primary'}
          icon={amending ? 'pencil' : who === 'actor' ? (icon ?? descriptor.icon) : icon}
          pending={pending}
          disabled={who === 'many' && subjects.length === 0}
        >
          {amending ? 'Review the change' : (verb ?? label)}
        </Button>
      </FormActions>
    </Form>
  );
}

/** For a command that leaves little to choose but the dice. `dice` is for Amend, which has no preview. */
export function RollForm({ dice, children }: Pick<CommandFormProps, 'dice' | 'children'>) {
  const { character, preview, rolls, amending } = required(use(DraftContext), 'draft around this');
  const warning =
    preview.result?.cast?.knockout && `If Resilience fails, ${character?.name ?? ''} falls unconscious.`;
  return (
    <CommandForm dice={amending ? dice : undefined} icon="die" warning={warning}>
      {children}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

import { useState, type ReactNode } from 'react';
import { listed } from '../../../../shared/english.ts';
import { useTable } from '../../../table/context.ts';
import type { CommandRequest } from '../../../table/sends.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form, FormActions } from '../../../ui/Form.tsx';
import type { IconName } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import type { DieSlot } from './dieFields.ts';
import { RollOptions } from './RollOptions.tsx';
import type { CharacterCommand, Draft } from './useDraft.ts';

interface DraftFormProps<Asked extends CharacterCommand> {
  draft: Draft<Asked>;
  /** The dice that may be thrown by hand. */
  dice: readonly DieSlot[];
  verb: string;
  icon: IconName;
  /** Kept in sight beside the submit button. */
  summary?: ReactNode;
  /** Kept in sight above it. */
  warning?: string | false;
  onSubmit: (request: CommandRequest<Asked>) => unknown;
  pending?: boolean;
  refusal?: string;
  amending?: boolean;
  children: ReactNode;
}

/** What every character's form ends with: physical dice, why it would be refused, and its button. */
export function DraftForm<Asked extends CharacterCommand>(props: DraftFormProps<Asked>) {
  const { draft, dice, verb, icon, summary, warning, onSubmit, pending, amending, children } = props;
  const { request, setRequest, edited, preview, ahead } = draft;
  const { effects } = useTable().state;
  const [submitted, setSubmitted] = useState<CommandRequest<Asked>>();
  const refusal = submitted === request ? props.refusal : undefined;
  const lapsing = listed(preview.result?.lapsing?.flatMap((id) => effects[id]?.powerName ?? []) ?? []);
  const warnings = [
    warning,
    preview.result?.strains && 'A standard action while disabled leaves you dying.',
    lapsing && `This leaves no action for upkeep, so ${lapsing} will lapse.`,
  ];
  const caution = preview.refusal ?? warnings.filter(Boolean).join(' ');

  return (
    <Form
      edited={edited}
      pending={pending}
      onSubmit={() => {
        setSubmitted(request);
        onSubmit(request);
      }}
    >
      {ahead && (
        <Notice tone="blue" icon="clock">
          You are planning ahead. These are the odds for when the turn comes.
        </Notice>
      )}
      {children}
      <RollOptions
        slots={dice}
        value={request}
        onChange={(options) => setRequest({ ...request, ...options })}
      />
      <FormActions refusal={refusal}>
        {caution && !refusal && !(pending && preview.refusal) && (
          <Notice role="status" tone={preview.refusal ? 'gold' : 'red'}>
            {caution}
          </Notice>
        )}
        <span className="grow hint">{summary}</span>
        <Button type="submit" variant="primary" icon={amending ? 'pencil' : icon} pending={pending}>
          {amending ? 'Review the change' : verb}
        </Button>
      </FormActions>
    </Form>
  );
}

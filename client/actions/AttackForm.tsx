import { signed } from '../../shared/english.ts';
import { damageOf } from '../../shared/game/core/numbers.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import { Odds } from '../forms/Odds.tsx';
import { given } from '../forms/options.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { useDraft } from '../forms/useDraft.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { BlowFields, blowDice } from './BlowFields.tsx';

const MODIFIERS = [
  ['attack', 'Attack modifier'],
  ['damage', 'Damage modifier'],
] as const;

export function AttackForm({ character, ...form }: CommandFormProps<'Attack'>) {
  const draft = useDraft(form, ({ targetId }) => targetId !== '');
  const { command, change, preview } = draft;
  const { modifiers } = command;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={blowDice(command.targetId)}
      verb="Attack"
      icon="sword"
      summary={`Damage ${signed(damageOf(character.sheet) + (modifiers?.damage ?? 0))}`}
    >
      <BlowFields {...command} onChange={change} />
      <Odds rolls={preview.result?.rolls} />
      <Disclosure summary="More options" startOpen={modifiers !== undefined}>
        <div className="columns">
          {MODIFIERS.map(([name, label]) => (
            <Stepper
              key={name}
              label={label}
              min={-100}
              max={100}
              value={modifiers?.[name] ?? 0}
              onChange={(value) => change({ modifiers: given({ ...modifiers, [name]: value || undefined }) })}
            />
          ))}
        </div>
      </Disclosure>
    </DraftForm>
  );
}

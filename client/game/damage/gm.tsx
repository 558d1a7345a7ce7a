import { use } from 'react';
import { subjectsOf } from '../../../shared/engine/client.ts';
import { capitalise, spaced } from '../../../shared/english.ts';
import { CAUSES, CIRCUMSTANCES, DISTRACTION_DIFFICULTY, isWhole } from '../../../shared/game/client.ts';
import { CheckFields } from '../rolls/CheckFields.tsx';
import { AmendedEntry } from '../common/forms/amended.ts';
import { Odds } from '../common/forms/Odds.tsx';
import { ifAny, wordOptions } from '../../ui/fields/options.ts';
import { Switches } from '../common/forms/Switches.tsx';
import { useTable } from '../../table/context.ts';
import { usePreview } from '../../table/usePreview.ts';
import { PickMany, PickOne } from '../../ui/fields/Chips.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Checkbox } from '../../ui/fields/fields.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';
import { MODIFIER, type FieldsProps } from '../../app/desk/props.ts';

export function DamageFields({ command, change }: FieldsProps<'DealDamage'>) {
  return (
    <>
      <Stepper
        label="Damage bonus"
        {...MODIFIER}
        value={command.damageBonus}
        onChange={(damageBonus) => change({ damageBonus })}
      />
      <Checkbox
        label="Lethal"
        hint="A lethal mark heals slowly, and can kill."
        checked={command.lethal}
        onChange={(lethal) => change({ lethal })}
      />
      <Checkbox
        label="An area attack"
        hint={`A Reflex save against ${10 + command.damageBonus} halves it.`}
        checked={command.area ?? false}
        onChange={(on) => change({ area: on || undefined, switches: undefined })}
      />
      {command.area && (
        <Switches
          offered={CIRCUMSTANCES.filter(({ on }) => on.includes('reflex'))}
          value={command.switches}
          onChange={(switches) => change({ switches })}
        />
      )}
    </>
  );
}

export function DistractFields({ command: { cause, damageBonus }, change }: FieldsProps<'Distract'>) {
  const hurts = (each: string) => each.endsWith('damage');
  return (
    <>
      <PickOne
        label="Cause"
        hint={`${capitalise(spaced(cause))} is Difficulty ${DISTRACTION_DIFFICULTY[cause]} for a cast in progress${hurts(cause) ? ', before the damage' : ''}.`}
        options={wordOptions(CAUSES)}
        value={cause}
        onChange={(next) => change({ cause: next, damageBonus: hurts(next) ? damageBonus : undefined })}
      />
      {hurts(cause) && (
        <Stepper
          label="Damage bonus"
          {...MODIFIER}
          value={damageBonus ?? 0}
          onChange={(next) => change({ damageBonus: next })}
        />
      )}
    </>
  );
}

const WAYS = [
  { value: 'now', label: 'Roll now' },
  { value: 'secret', label: 'Roll in secret' },
  { value: 'ask', label: 'Ask the players' },
] as const;

const WAY_HINTS = {
  now: undefined,
  secret: 'Only you see that anything was rolled.',
  ask: 'Each gets a prompt with their odds, and rolls when ready.',
};

export function CallFields({ command, change }: FieldsProps<'CallForCheck'>) {
  const { characters } = useTable().state;
  const rollers = subjectsOf(command)
    .flatMap((id) => characters[id] ?? [])
    .filter(isWhole);
  const { how = 'now' } = command;
  const { result } = usePreview(use(AmendedEntry) || rollers.length === 0 ? undefined : command);
  return (
    <>
      <CheckFields rollers={rollers} command={command} change={({ targetId, ...fields }) => change(fields)} />
      <PickOne
        label="How"
        hint={WAY_HINTS[how]}
        options={WAYS}
        value={how}
        onChange={(next) => change({ how: next === 'now' ? undefined : next })}
      />
      <Odds rolls={result?.rolls} />
    </>
  );
}

export function SurpriseFields({
  command: { characterIds, surprised = [] },
  change,
}: FieldsProps<'StartCombat'>) {
  const fighters = Object.values(useTable().state.characters).filter(
    ({ id, dead }) => (characterIds?.includes(id) ?? !dead) || surprised.includes(id),
  );
  return (
    <Disclosure summary="A surprise round" startOpen={surprised.length > 0}>
      <PickMany
        label="Caught by surprise"
        hint="They sit out the first round, in which the others have one action each."
        options={fighters.map(({ id, name }) => ({ value: id, label: `${name} is surprised` }))}
        values={surprised}
        onChange={(ids) => change({ surprised: ifAny(ids) })}
      />
    </Disclosure>
  );
}

import { capitalise, spaced } from '../../../shared/english.ts';
import { CAUSES, DISTRACTION_DIFFICULTY } from '../../../shared/game/core/distractions.ts';
import { wordOptions } from '../../forms/options.ts';
import { PickOne } from '../../ui/Chips.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { MODIFIER, type FieldsProps } from './props.ts';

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

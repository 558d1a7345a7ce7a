import { useTable } from '../../../table/index.ts';
import { Checkbox } from '../../../ui/fields/index.ts';
import { opponentOptions } from '../targets.ts';
import type { DieSlot } from './dieFields.ts';
import { TargetField } from './TargetField.tsx';

export const blowDice = (target: string | undefined): DieSlot[] =>
  target
    ? [
        { name: 'attack', label: 'attack' },
        { name: 'toughness', target, label: 'Toughness' },
      ]
    : [];

interface BlowFieldsProps {
  characterId: string;
  targetId?: string;
  lethal?: boolean;
  /** Offers "No one", which is the empty `targetId`. */
  optional?: boolean;
  onChange: (fields: { targetId: string } | { lethal: boolean }) => void;
}

/** Whom an attack or a technique strikes, and how hard. */
export function BlowFields({ characterId, targetId, lethal = true, optional, onChange }: BlowFieldsProps) {
  const opponents = opponentOptions(useTable().state, characterId);
  return (
    <>
      <TargetField
        options={optional ? [...opponents, { value: '', label: 'No one' }] : opponents}
        value={targetId}
        onChange={(next) => onChange({ targetId: next })}
      />
      <Checkbox
        label="Lethal"
        hint="A lethal mark heals slowly, and can kill."
        checked={lethal}
        onChange={(next) => onChange({ lethal: next })}
      />
    </>
  );
}

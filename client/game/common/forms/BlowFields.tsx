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

export function LethalField({
  lethal = true,
  onChange,
}: {
  lethal?: boolean;
  onChange: (lethal: boolean) => void;
}) {
  return (
    <Checkbox
      label="Lethal"
      hint="A lethal mark heals slowly, and can kill."
      checked={lethal}
      onChange={onChange}
    />
  );
}

interface BlowFieldsProps {
  characterId: string;
  targetId?: string;
  lethal?: boolean;
  onChange: (fields: { targetId: string } | { lethal: boolean }) => void;
}

/** Whom an attack strikes, and how hard. */
export function BlowFields({ characterId, targetId, lethal, onChange }: BlowFieldsProps) {
  const opponents = opponentOptions(useTable().state, characterId);
  return (
    <>
      <TargetField options={opponents} value={targetId} onChange={(next) => onChange({ targetId: next })} />
      <LethalField lethal={lethal} onChange={(next) => onChange({ lethal: next })} />
    </>
  );
}

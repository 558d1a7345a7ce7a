import { capitalise } from '../../shared/english.ts';
import { facesOf } from '../../shared/rules/dice/roll.ts';
import type { PlannedRoll } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { nameOf } from '../table/names.ts';
import type { Order } from '../table/sends.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { OptionalStepper } from '../ui/Stepper.tsx';
import { given } from './options.ts';

export type DieSlot = Pick<PlannedRoll, 'name' | 'target' | 'label'> & { roller?: string };

type Options = Omit<Order, 'command'>;

interface RollOptionsProps {
  /** The command's own character, who rolls all but the saves of its targets. */
  characterId?: string;
  slots: readonly DieSlot[];
  /** False where no rule is in the way. */
  waivable?: boolean;
  value: Options;
  onChange: (options: Options) => void;
}

export const isSave = ({ name }: DieSlot) => name === 'save' || name === 'toughness';

/** Physical dice where the table allows them, and the GM's waiver. */
export function RollOptions({ characterId, slots, waivable = true, value, onChange }: RollOptionsProps) {
  const { dice = {}, force } = value;
  const { state, isGm, plays } = useTable();
  const fields = new Map<string, DieSlot>();
  for (const slot of isGm || state.settings.handDice ? slots : []) {
    const roller = slot.roller ?? (isSave(slot) ? slot.target : undefined) ?? characterId;
    if (roller === undefined || !plays(roller)) continue;
    if (roller === characterId) fields.set(slot.name, slot);
    else fields.set(`${slot.name}:${roller}`, { ...slot, label: `${nameOf(state, roller)}’s ${slot.label}` });
  }
  const mayWaive = isGm && waivable;
  if (!mayWaive && !fields.size) return null;

  function setDie(key: string, face: number | undefined) {
    const { [key]: old, ...others } = dice;
    onChange({ force, dice: given(face === undefined ? others : { ...others, [key]: face }) });
  }

  return (
    <Disclosure
      summary={mayWaive ? 'Physical dice and waivers' : 'Physical dice'}
      startOpen={force === true || given(dice) !== undefined}
    >
      {fields.size > 0 && (
        <>
          <p className="hint">Type the face that you threw. The server rolls any that you leave blank.</p>
          <div className="columns">
            {[...fields].map(([key, { name, label }]) => {
              const { low, count } = facesOf(name);
              return (
                <OptionalStepper
                  key={key}
                  label={`${capitalise(label)} die`}
                  min={low}
                  max={low + count - 1}
                  value={[dice[key]].flat()[0]}
                  onChange={(face) => setDie(key, face)}
                />
              );
            })}
          </div>
        </>
      )}
      {mayWaive && (
        <Checkbox
          label="Waive the rules"
          hint="Ignores turn order, actions, prerequisites, links and try-again. The story says so."
          checked={force ?? false}
          onChange={(checked) => onChange({ dice: given(dice), force: checked })}
        />
      )}
    </Disclosure>
  );
}

import type { KiCap } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { PickOne, Stepper, TextField } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';

function TriesForm({ field }: Draft<'GrantKiTries'>) {
  return (
    <CommandForm>
      <Stepper label="Tries" min={1} max={2} {...field('tries')} />
    </CommandForm>
  );
}

const FIRST_CAP: KiCap = { cost: 30, mode: 'refuse', reason: '' };

const MODES = [
  { value: 'refuse', label: 'Refused' },
  { value: 'risk', label: 'Allowed, at a risk' },
  { value: 'none', label: 'Allowed: no cap' },
] as const;

function CapForm({ command: { cap }, change }: Draft<'CapTechniques'>) {
  return (
    <CommandForm>
      <PickOne
        label="A costly technique is"
        options={MODES}
        value={cap?.mode ?? 'none'}
        onChange={(mode) => change({ cap: mode === 'none' ? null : { ...(cap ?? FIRST_CAP), mode } })}
      />
      {cap && (
        <>
          <Stepper
            label="Above this Ki cost"
            min={0}
            max={100_000}
            step={5}
            value={cap.cost}
            onChange={(cost) => change({ cap: { ...cap, cost } })}
          />
          <TextField
            label={cap.mode === 'risk' ? 'The risk' : 'The reason'}
            hint="The player reads this."
            required
            limit={LIMITS.noteLength}
            value={cap.reason}
            onChange={(reason) => change({ cap: { ...cap, reason } })}
          />
        </>
      )}
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    GrantKiTries: {
      label: 'Grant Ki tries',
      icon: 'bolt',
      who: 'one',
      offered: { gmTools: { order: 90 } },
      first: () => ({ tries: 1 }),
      Form: TriesForm,
    },
    CapTechniques: {
      label: 'Cap techniques',
      icon: 'lock',
      who: 'one',
      offered: { gmTools: { order: 110 } },
      first: ({ character }) => ({ cap: character.kiCap ?? FIRST_CAP }),
      Form: CapForm,
    },
  },
};

import type { KiCap } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { bind, optionsOf, PickOne, Stepper, TextField } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';

function TriesForm({ field }: Draft<'GrantKiTries'>) {
  return (
    <CommandForm>
      <Stepper label="Tries" min={1} max={2} {...field('tries')} />
    </CommandForm>
  );
}

const FIRST_CAP: KiCap = { cost: 30, mode: 'refuse', reason: '' };

const MODES = optionsOf({ refuse: 'Refused', risk: 'Allowed, at a risk', none: 'Allowed: no cap' });

function CapForm({ command: { cap }, change }: Draft<'CapTechniques'>) {
  const held = cap ?? FIRST_CAP;
  const { field } = bind(held, (fields) => change({ cap: { ...held, ...fields } }));
  return (
    <CommandForm>
      <PickOne
        label="A costly technique is"
        options={MODES}
        value={cap?.mode ?? 'none'}
        onChange={(mode) => change({ cap: mode === 'none' ? null : { ...held, mode } })}
      />
      {cap && (
        <>
          <Stepper label="Above this Ki cost" min={0} max={100_000} step={5} {...field('cost')} />
          <TextField
            label={cap.mode === 'risk' ? 'The risk' : 'The reason'}
            hint="The player reads this."
            required
            limit={LIMITS.noteLength}
            {...field('reason')}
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

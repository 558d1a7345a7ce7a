import { capitalise } from '../../../shared/english.ts';
import { DAMAGE_LEVELS, FATIGUE_STEPS, UNMARKED, type Marks } from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { Checkbox, Fieldset, PickOne, Select, Stepper, wordOptions } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { DamageTrack } from '../common/tracks.tsx';

/** Shows everything as it stands, and puts into the command only what the GM touches. */
function AdjustForm({ character, command, change }: Draft<'AdjustCharacter'>) {
  const { ki, conviction } = character;
  const pools = [
    ['conviction', 'Conviction', conviction.current, 100],
    ['ki', 'Ki', ki.current, 1_000_000],
    ['tries', 'Ki tries', ki.tries, 100],
  ] as const;

  return (
    <CommandForm>
      <PickOne
        label="Fatigue"
        options={wordOptions(FATIGUE_STEPS)}
        value={command.fatigue ?? character.fatigue}
        onChange={(fatigue) => change({ fatigue })}
      />
      <MarkFields
        marks={command.damage ? { ...UNMARKED, ...command.damage } : character.damage}
        onChange={(damage) => change({ damage })}
      />
      <Checkbox label="Dead" checked={command.dead ?? character.dead} onChange={(dead) => change({ dead })} />
      <div className="columns">
        {pools.map(([pool, label, now, max]) => (
          <Stepper
            key={pool}
            label={label}
            min={0}
            max={max}
            value={command[pool] ?? now}
            onChange={(value) => change({ [pool]: value })}
          />
        ))}
      </div>
    </CommandForm>
  );
}

function MarkFields({ marks, onChange }: { marks: Marks; onChange: (marks: Marks) => void }) {
  const [first, ...higher] = DAMAGE_LEVELS;
  return (
    <Fieldset label="Damage" hideLabel>
      <DamageTrack damage={marks} />
      <div className="columns">
        {[first.nonLethal, first.lethal].map((mark) => (
          <Stepper
            key={mark}
            label={capitalise(mark)}
            min={0}
            max={first.boxes - marks[mark === first.lethal ? first.nonLethal : first.lethal]}
            value={marks[mark]}
            onChange={(count) => onChange({ ...marks, [mark]: count })}
          />
        ))}
      </div>
      <div className="columns">
        {higher.map(({ level, nonLethal, lethal }) => (
          <Select
            key={level}
            label={`${capitalise(nonLethal)} or ${lethal}`}
            options={wordOptions(['clear', nonLethal, lethal])}
            value={[lethal, nonLethal].find((mark) => marks[mark]) ?? 'clear'}
            onChange={(mark) =>
              onChange({
                ...marks,
                [nonLethal]: Number(mark === nonLethal),
                [lethal]: Number(mark === lethal),
              })
            }
          />
        ))}
      </div>
    </Fieldset>
  );
}

export const screens: Screens = {
  commands: {
    AdjustCharacter: {
      label: 'Adjust',
      icon: 'settings',
      who: 'one',
      offered: { gmTools: { order: 10, label: 'Adjust tracks and pools' } },
      Form: AdjustForm,
    },
    RemoveCharacter: {
      label: 'Remove from the game',
      icon: 'trash',
      danger: true,
      about: 'Their powers end too. Undoing this in the story brings them back.',
      who: 'many',
    },
  },
};

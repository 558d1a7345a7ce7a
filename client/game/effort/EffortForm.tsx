import type { Draft } from '../../table/index.ts';
import { PickOne } from '../../ui/fields/index.ts';
import { CommandForm, Odds } from '../common/forms/index.ts';
import { isInFight } from '../common/waiting.ts';

const USES = [
  { value: 'check', label: '+2 on a check' },
  { value: 'speed', label: 'Double speed' },
  { value: 'will', label: 'A fresh Will save' },
] as const;

export function EffortForm({ state, character, command, change, rolls, amending }: Draft<'ExtraEffort'>) {
  const { id, name, fatigue } = character;
  const powers = Object.values(state.effects).filter(({ on, save }) => save === 'will' && on.includes(id));
  const when = isInFight(state, id) ? 'Next round' : 'Afterwards';
  const cost =
    fatigue === 'exhausted' ? 'falls unconscious' : fatigue === 'fatigued' ? 'is exhausted' : 'is fatigued';
  const price = `${when} ${name} ${cost}, unless a point of Conviction is spent.`;
  return (
    <CommandForm dice={amending ? ['save'] : undefined} warning={fatigue === 'exhausted' && price}>
      <PickOne
        label="What it buys"
        hint={fatigue !== 'exhausted' && `It takes no action. ${price}`}
        options={USES}
        value={command.use}
        onChange={(use) => change({ use, effectId: undefined })}
      />
      {command.use === 'will' && powers.length > 1 && (
        <PickOne
          label="Against"
          options={powers.map((each) => ({ value: each.id, label: each.powerName }))}
          value={command.effectId ?? powers[0]?.id}
          onChange={(effectId) => change({ effectId })}
        />
      )}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

import { Fragment } from 'react';
import {
  FAMILIARITIES,
  FAMILIARITY_HINTS,
  familiarityDifficulty,
  findPower,
  includesTarget,
  targetKey,
  type CastTarget,
  type PowerRules,
} from '../../../shared/game/client.ts';
import { nameOf, useTable } from '../../table/index.ts';
import { AddField, Checkbox, PickMany, Select, wordOptions } from '../../ui/fields/index.ts';
import { targetOptions } from '../common/targets.ts';
import { isHelpful, type CastCommand } from './casting.ts';

interface TargetsProps {
  command: CastCommand;
  change: (fields: Partial<CastCommand>) => void;
}

const NO_ONE = { value: '', label: 'No one' };

/** A power that is `aimed` goes off at no one only if that is picked, which is an empty list of targets. */
export function TargetPicker({ command, change, aimed }: TargetsProps & { aimed: boolean }) {
  const { characterId, targets = [] } = command;
  const { state } = useTable();
  const power = findPower(state.homemade, command.power);
  const present = targetOptions(state, characterId, power && isHelpful(power) ? 'help' : 'harm');
  // Labels, and whoever has left the view since they were picked, get a chip so that they can be taken off.
  const others = targets
    .filter((target) => !present.some(({ value }) => value === target.characterId))
    .map((target) => ({ value: targetKey(target), label: target.label ?? 'Someone out of sight' }));

  function pick(keys: string[]) {
    const picked = keys
      .filter(Boolean)
      .map((key) => targets.find((each) => targetKey(each) === key) ?? { characterId: key });
    change({ targets: keys.at(-1) === NO_ONE.value ? [] : picked.length ? picked : undefined });
  }

  return (
    <PickMany
      label="Targets"
      required={aimed}
      options={[...present, ...others, ...(aimed ? [NO_ONE] : [])]}
      values={aimed && command.targets?.length === 0 ? [NO_ONE.value] : targets.map(targetKey)}
      onChange={pick}
    />
  );
}

export function LabelTarget({ command: { targets = [] }, change }: TargetsProps) {
  function add(label: string) {
    if (!includesTarget(targets, { label })) change({ targets: [...targets, { label }] });
  }
  return (
    <AddField label="A target with no sheet" placeholder="The cell door" verb="Add target" onAdd={add} />
  );
}

const FAMILIARITY_OPTIONS = wordOptions(FAMILIARITIES).map(({ value, label }) => ({
  value,
  label: `${label} (+${familiarityDifficulty(value)})`,
}));

/** P7, P8: how well the caster knows each target, and who does not resist. */
export function TargetTerms({
  command: { targets = [] },
  change,
  power,
}: TargetsProps & { power: PowerRules }) {
  const { state, plays } = useTable();
  const mayVouchFor = (id: string) =>
    plays(id) || (power.link?.mutual === true && state.characters[id]?.kind === 'hero');
  const amend = (target: CastTarget, fields: CastTarget) =>
    change({ targets: targets.map((each) => (each === target ? { ...each, ...fields } : each)) });

  return targets.map((target) => {
    const {
      characterId,
      label = nameOf(state, characterId),
      familiarity = 'present',
      willing = false,
    } = target;
    return (
      <Fragment key={targetKey(target)}>
        {power.familiarity && (
          <Select
            label={`Familiarity with ${label}`}
            hint={FAMILIARITY_HINTS[familiarity]}
            options={FAMILIARITY_OPTIONS}
            value={familiarity}
            onChange={(next) => amend(target, { familiarity: next === 'present' ? undefined : next })}
          />
        )}
        {(willing || (power.save && characterId !== undefined && mayVouchFor(characterId))) && (
          <Checkbox
            label={`${label} is willing, and makes no save`}
            checked={willing}
            onChange={(next) => amend(target, { willing: next || undefined })}
          />
        )}
      </Fragment>
    );
  });
}

import { titled } from '../../../shared/english.ts';
import {
  CASTING_FEATS,
  CASTING_TIMES,
  castTags,
  hasFeat,
  switchesFor,
  type PowerRules,
  type WholeView,
} from '../../../shared/game/client.ts';
import { given, wordOptions } from '../../ui/fields/options.ts';
import { Switches } from '../common/forms/Switches.tsx';
import type { Draft } from '../common/forms/useDraft.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Checkbox, Select } from '../../ui/fields/fields.tsx';
import { OptionalStepper, Stepper } from '../../ui/fields/Stepper.tsx';
import type { CastCommand } from './casting.ts';
import { LabelTarget, TargetTerms } from './Targets.tsx';

const SWITCHES = {
  fast: { label: 'Fast Task', hint: 'One step quicker, for five ranks.' },
  lethal: { label: 'Lethal', hint: 'Leaves a lethal mark, for -5 save Difficulty.' },
} as const;

const MODIFIERS = {
  check: 'Check modifier',
  save: 'Save Difficulty modifier',
  resilience: 'Resilience modifier',
} as const;

interface CastOptionsProps {
  caster: WholeView;
  power: PowerRules;
  draft: Draft<CastCommand>;
}

/** What most casts leave alone. An option that is in use always shows, so that it can be taken off. */
export function CastOptions({ caster, power, draft: { request, command, change } }: CastOptionsProps) {
  const feats = CASTING_FEATS.filter(
    ({ id, option, anyTargets }) =>
      Boolean(command[option]) ||
      ((request.force === true || hasFeat(caster, id)) && !(anyTargets && power.area)),
  );
  const timed = CASTING_TIMES.findIndex((time) => time === power.time);

  const toggle = (name: keyof typeof SWITCHES, offered: boolean) =>
    (offered || command[name]) && (
      <Checkbox
        {...SWITCHES[name]}
        checked={command[name] ?? false}
        onChange={(on) => change({ [name]: on || undefined })}
      />
    );

  const modifier = (name: keyof typeof MODIFIERS) => (
    <Stepper
      label={MODIFIERS[name]}
      min={-100}
      max={100}
      value={command.modifiers?.[name] ?? 0}
      onChange={(value) => change({ modifiers: given({ ...command.modifiers, [name]: value || undefined }) })}
    />
  );

  return (
    <Disclosure summary={power.familiarity ? 'Familiarity and more options' : 'More options'}>
      <TargetTerms command={command} change={change} power={power} />
      <LabelTarget command={command} change={change} />
      <Switches
        offered={switchesFor(caster, castTags(caster, power))}
        value={command.switches}
        onChange={(switches) => change({ switches })}
      />
      {timed >= 0 && (
        <Select
          label="Casting time"
          hint="Each step slower gives +1 Resilience, but the cast can be broken meanwhile."
          options={wordOptions(['usual', ...CASTING_TIMES.slice(timed + 1)] as const)}
          value={command.time ?? 'usual'}
          onChange={(time) => change({ time: time === 'usual' ? undefined : time })}
        />
      )}
      <div>
        {toggle('fast', timed > 0)}
        {feats.map(
          ({ id, option, does, times, resilienceDifficulty }) =>
            !times && (
              <Checkbox
                key={id}
                label={titled(id)}
                hint={`${does}, for +${resilienceDifficulty} Resilience Difficulty.`}
                checked={Boolean(command[option])}
                onChange={(on) => change({ [option]: on || undefined })}
              />
            ),
        )}
        {toggle('lethal', power.options?.includes('lethal') === true)}
      </div>
      <div className="columns">
        {feats.map(
          ({ id, option, does, times, resilienceDifficulty }) =>
            times && (
              <Stepper
                key={id}
                label={titled(id)}
                hint={`${does}, for +${resilienceDifficulty} Resilience Difficulty each.`}
                min={0}
                max={times}
                value={Number(command[option] ?? 0)}
                onChange={(uses) => change({ [option]: uses || undefined })}
              />
            ),
        )}
        {power.check !== undefined && (
          <OptionalStepper
            label="Check Difficulty"
            min={-100}
            max={100}
            placeholder={power.check}
            value={command.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
        )}
        {power.check !== undefined && modifier('check')}
        {power.save && modifier('save')}
        {modifier('resilience')}
      </div>
    </Disclosure>
  );
}

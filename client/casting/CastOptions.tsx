import { hasFeat } from '../../shared/game/core/numbers.ts';
import { CASTING_TIMES, type PowerRules } from '../../shared/game/core/power.ts';
import type { ADEPT_FEATS } from '../../shared/game/core/traits.ts';
import type { WholeView } from '../connection/index.ts';
import { given, wordOptions } from '../forms/options.ts';
import type { Draft } from '../forms/useDraft.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Checkbox, Select } from '../ui/fields.tsx';
import { OptionalStepper, Stepper } from '../ui/Stepper.tsx';
import type { CastCommand } from './powers.ts';
import { LabelTarget, TargetTerms } from './Targets.tsx';

const SWITCHES = {
  fast: { label: 'Fast Task', hint: 'One step quicker, for five ranks.' },
  widen: { label: 'Widen Power', hint: 'Any number of targets, for +6 Resilience Difficulty.' },
  quicken: { label: 'Quicken', hint: 'One step quicker, for +8 Resilience Difficulty.' },
  subtle: { label: 'Subtle', hint: 'Hard to notice, for +2 Resilience Difficulty.' },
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
  const may = (feat: (typeof ADEPT_FEATS)[number]) => request.force === true || hasFeat(caster.sheet, feat);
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
        {toggle('widen', may('widen-power'))}
        {toggle('quicken', may('quicken'))}
        {toggle('subtle', may('subtle'))}
        {toggle('lethal', power.options?.includes('lethal') === true)}
      </div>
      <div className="columns">
        {(may('empower') || command.empower !== undefined) && (
          <Stepper
            label="Empower"
            hint="More ranks, for +2 Resilience Difficulty each."
            min={0}
            max={5}
            value={command.empower ?? 0}
            onChange={(ranks) => change({ empower: ranks || undefined })}
          />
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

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
import type { Draft } from '../../table/index.ts';
import {
  Checkbox,
  given,
  OptionalSelect,
  OptionalStepper,
  Stepper,
  wordOptions,
} from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { MODIFIER, ModifierField, Switches } from '../common/forms/index.ts';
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
  draft: Draft<'CastPower'>;
}

const featsOnOffer = ({ request, command, character }: Draft<'CastPower'>, power: PowerRules) =>
  (command.item ? [] : CASTING_FEATS).filter(
    ({ id, option, anyTargets }) =>
      Boolean(command[option]) ||
      ((request.force === true || hasFeat(character, id)) && !(anyTargets && power.area)),
  );

/** The feats that are simply on or off. On a map, those that make an area stand apart from the rest, beside the targets. */
export function CastingFeats({
  draft,
  power,
  ofArea,
}: Omit<CastOptionsProps, 'caster'> & { ofArea?: boolean }) {
  return featsOnOffer(draft, power)
    .filter(({ times, anyTargets = false }) => !times && anyTargets === (ofArea ?? anyTargets))
    .map(({ id, option, does, resilienceDifficulty }) => (
      <Checkbox
        key={id}
        label={titled(id)}
        hint={`${ofArea ? 'Covers an area' : does}, for +${resilienceDifficulty} Resilience Difficulty.`}
        {...draft.flag(option)}
      />
    ));
}

/** What most casts leave alone. An option that is in use always shows, so that it can be taken off. */
export function CastOptions({ caster, power, draft }: CastOptionsProps) {
  const { state, command, change, field, flag } = draft;
  const feats = featsOnOffer(draft, power);
  const timed = command.item ? -1 : CASTING_TIMES.findIndex((time) => time === power.time);

  const toggle = (name: keyof typeof SWITCHES, offered: boolean) =>
    (offered || command[name]) && <Checkbox {...SWITCHES[name]} {...flag(name)} />;

  const modifier = (name: keyof typeof MODIFIERS) => (
    <ModifierField
      label={MODIFIERS[name]}
      value={command.modifiers?.[name]}
      onChange={(value) => change({ modifiers: given({ ...command.modifiers, [name]: value }) })}
    />
  );

  return (
    <Disclosure summary={power.familiarity ? 'Familiarity and more options' : 'More options'}>
      <TargetTerms command={command} change={change} power={power} />
      <LabelTarget command={command} change={change} />
      <Switches offered={switchesFor(caster, castTags(caster, power))} {...field('switches')} />
      {timed >= 0 && (
        <OptionalSelect
          label="Casting time"
          none="Usual"
          hint="Each step slower gives +1 Resilience, but the cast can be broken meanwhile."
          options={wordOptions(CASTING_TIMES.slice(timed + 1))}
          {...field('time')}
        />
      )}
      <div>
        {toggle('fast', timed > 0)}
        <CastingFeats draft={draft} power={power} ofArea={state.map ? false : undefined} />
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
            {...MODIFIER}
            placeholder={power.check}
            {...field('difficulty')}
          />
        )}
        {power.check !== undefined && modifier('check')}
        {power.save && modifier('save')}
        {modifier('resilience')}
      </div>
    </Disclosure>
  );
}

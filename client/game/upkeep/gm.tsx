import {
  asTargets,
  CAUSES,
  DISTRACTION_DIFFICULTY,
  idsOf,
  listedPower,
  POWERS,
  type EffectView,
} from '../../../shared/game/client.ts';
import { capitalise, spaced } from '../../../shared/english.ts';
import { nameOf, type Draft, type Offer, type OwnOccasion, type Screens } from '../../table/index.ts';
import { namedOptions, PickMany, PickOne, Stepper, wordOptions } from '../../ui/fields/index.ts';
import { CommandForm, MODIFIER } from '../common/forms/index.ts';
import { EffectPicker } from './EffectPicker.tsx';

function DropForm({ command, field }: Draft<'DropPower'>) {
  return (
    <CommandForm>
      <EffectPicker among={({ casterId }) => casterId === command.characterId} {...field('effectId')} />
    </CommandForm>
  );
}

function EndEffectForm({ state, command, change, text }: Draft<'EndEffect'>) {
  const { on = [], labels = [] } = state.effects[command.effectId] ?? {};
  return (
    <CommandForm>
      <EffectPicker
        among={() => true}
        value={command.effectId}
        onChange={(effectId) => change({ effectId, targetId: undefined })}
      />
      {(on.length + labels.length > 1 || command.targetId) && (
        <PickOne
          label="End it for"
          options={[
            { value: '', label: 'Everyone' },
            ...on.map((id) => ({ value: id, label: `${nameOf(state, id)} alone` })),
          ]}
          {...text('targetId')}
        />
      )}
    </CommandForm>
  );
}

function ShiftForm({ field }: Draft<'ShiftBonus'>) {
  const uses = POWERS.flatMap(({ shifts, uses: all = [] }) => (shifts ? all : []));
  return (
    <CommandForm>
      <PickOne label="Move it to" options={namedOptions(uses)} {...field('choice')} />
    </CommandForm>
  );
}

function WardForm({ state, command, change }: Draft<'MarkUnderWard'>) {
  return (
    <CommandForm>
      <PickMany
        label="Who is under it"
        options={namedOptions(Object.values(state.characters))}
        values={idsOf(command.targets)}
        onChange={(ids) => change({ targets: asTargets(ids) })}
      />
    </CommandForm>
  );
}

function DistractForm({ command: { cause, damageBonus }, change, field }: Draft<'Distract'>) {
  const hurts = (each: string) => each.endsWith('damage');
  return (
    <CommandForm dice={['concentration']}>
      <PickOne
        label="Cause"
        hint={`${capitalise(spaced(cause))} is Difficulty ${DISTRACTION_DIFFICULTY[cause]} for a cast in progress${hurts(cause) ? ', before the damage' : ''}.`}
        options={wordOptions(CAUSES)}
        value={cause}
        onChange={(next) => change({ cause: next, damageBonus: hurts(next) ? damageBonus : undefined })}
      />
      {hurts(cause) && (
        <Stepper label="Damage bonus" {...MODIFIER} {...field('damageBonus')} value={damageBonus ?? 0} />
      )}
    </CommandForm>
  );
}

function effectsToEnd({ state, character }: OwnOccasion): (Offer<'EndEffect'> | false)[] {
  const effects = Object.values(state.effects);
  const borne = effects.filter(({ on }) => on.includes(character.id));
  const sleep = borne.find(({ power }) => listedPower(power)?.sleep);
  const effect = borne[0] ?? effects.find(({ casterId }) => casterId === character.id);
  const ending = ({ id, on }: EffectView) => ({
    effectId: id,
    targetId: on.length > 1 && on.includes(character.id) ? character.id : undefined,
  });
  return [
    sleep !== undefined && { order: 40, label: 'Wake', icon: 'moon', with: ending(sleep), atOnce: true },
    effect !== undefined && { order: 50, label: 'End an effect', icon: 'close', with: ending(effect) },
  ];
}

export const screens: Screens = {
  commands: {
    DropPower: { label: 'Drop the power', who: 'one', Form: DropForm },
    ShiftBonus: { label: 'Move the bonus', who: 'one', waivable: true, Form: ShiftForm },
    MarkUnderWard: { label: 'Mark who is under the ward', Form: WardForm },
    EndEffect: {
      label: 'End the effect',
      about: 'Ending Sleep wakes the sleeper.',
      offered: { gmTools: effectsToEnd },
      Form: EndEffectForm,
    },
    Distract: {
      label: 'Distract',
      icon: 'warning',
      about: 'Those with a power up or a cast in progress roll Concentration.',
      who: 'many',
      offered: { moreSelection: { order: 10 } },
      first: () => ({ cause: 'vigorous-motion' }),
      Form: DistractForm,
    },
  },
};

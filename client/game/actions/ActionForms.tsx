import { capitalise, spaced } from '../../../shared/english.ts';
import { ACTION_LIST, PLAIN_ACTIONS, STANCES, type PlainAction } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Checkbox, PickOne, wordOptions } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { CommandForm, NoteField, Odds, RollForm } from '../common/forms/index.ts';
import { movesByToken } from './movesByToken.ts';

export function StanceForm({ command, change, field }: Draft<'TakeStance'>) {
  const [gain, loss] = command.stance === 'aggressive' ? ['to hit', 'Defense'] : ['Defense', 'to hit'];
  const options = [1, 2].map((bonus) => ({
    value: `${bonus}`,
    label: `+${bonus} ${gain}, -${2 * bonus} ${loss}`,
  }));
  return (
    <CommandForm verb="Take the stance" summary="It takes no action">
      <PickOne label="Stance" options={wordOptions(STANCES)} {...field('stance')} />
      <PickOne
        label="How far"
        hint="It lasts until your next turn."
        options={options}
        value={`${command.bonus}`}
        onChange={(bonus) => change({ bonus: Number(bonus) })}
      />
    </CommandForm>
  );
}

export function ReadyForm({ field }: Draft<'Ready'>) {
  return (
    <CommandForm verb="Ready" summary="A standard action">
      <NoteField
        label="What, and when?"
        data-autofocus
        hint="When the moment comes, just take the action from your card. Your place in the order moves there."
        {...field('note')}
      />
    </CommandForm>
  );
}

const PLAIN_TEXTS: Record<PlainAction, string> = {
  move: 'Move your speed.',
  run: 'Four times your speed, with no Dodge or Parry until your next turn.',
  aim: 'Your next attack is +5 in melee or +2 at range. You cannot dodge or parry meanwhile.',
  'drop-prone': 'Harder to shoot, and easier to stab.',
  'pick-up': 'Take back a weapon that you dropped.',
  reload: 'A Craft (small arms) check loads one barrel.',
  command: 'Give orders to minions, or to someone you dominate.',
  handle: 'Draw, stow, open or pick up something.',
};

export function PlainActionForm({ state, character, command, change, rolls }: Draft<'TakeAction'>) {
  const { action } = command;
  const actions = (Object.keys(PLAIN_ACTIONS) as PlainAction[]).filter(
    (each) => each === action || !movesByToken({ state, character }) || (each !== 'move' && each !== 'run'),
  );
  return (
    <CommandForm verb={capitalise(spaced(action))} icon="check" summary={`A ${PLAIN_ACTIONS[action]} action`}>
      <PickOne
        label="Action"
        hint={PLAIN_TEXTS[action]}
        options={wordOptions(actions)}
        value={action}
        onChange={(next) => change({ action: next, weapon: undefined })}
      />
      <Odds rolls={rolls} />
      <Disclosure summary="What the GM judges">
        {ACTION_LIST.map(
          ({ name, text }) =>
            text && (
              <p key={name} className="hint">
                <b>{name}.</b> {text}
              </p>
            ),
        )}
      </Disclosure>
    </CommandForm>
  );
}

export function StandUpForm({ flag }: Draft<'StandUp'>) {
  return (
    <RollForm>
      <Checkbox
        label="Spring up"
        hint="Acrobatics against 20 makes it free. Otherwise it takes a move action, as usual."
        {...flag('acrobatic')}
      />
    </RollForm>
  );
}

import { capitalise, spaced } from '../../../shared/english.ts';
import {
  ACTION_LIST,
  checkTags,
  PLAIN_ACTIONS,
  STANCES,
  switchesFor,
  type PlainAction,
} from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import { wordOptions } from '../../ui/fields/options.ts';
import type { CommandFormProps } from '../common/forms/props.ts';
import { Switches } from '../common/forms/Switches.tsx';
import { TargetField } from '../common/forms/TargetField.tsx';
import { allyOptions } from '../common/targets.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { TextField } from '../../ui/fields/fields.tsx';

export function StanceForm(form: CommandFormProps<'TakeStance'>) {
  const draft = useDraft(form);
  const { command, change } = draft;
  const [gain, loss] = command.stance === 'aggressive' ? ['to hit', 'Defense'] : ['Defense', 'to hit'];
  const options = [1, 2].map((bonus) => ({
    value: `${bonus}`,
    label: `+${bonus} ${gain}, -${2 * bonus} ${loss}`,
  }));
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={[]}
      verb="Take the stance"
      icon="shield"
      summary="It takes no action"
    >
      <PickOne
        label="Stance"
        options={wordOptions(STANCES)}
        value={command.stance}
        onChange={(stance) => change({ stance })}
      />
      <PickOne
        label="How far"
        hint="It lasts until your next turn."
        options={options}
        value={`${command.bonus}`}
        onChange={(bonus) => change({ bonus: Number(bonus) })}
      />
    </DraftForm>
  );
}

export function DelayForm(form: CommandFormProps<'Delay'>) {
  const draft = useDraft(form, ({ afterId }) => afterId !== '');
  const { command, change } = draft;
  const { state } = useTable();
  const later = (state.turn?.toCome ?? []).filter((id) => id !== command.characterId);
  return (
    <DraftForm {...form} draft={draft} dice={[]} verb="Delay" icon="clock">
      <PickOne
        label="Act just after"
        required
        hint={
          later.length > 0
            ? 'That is your place for the rest of the fight.'
            : 'No one in sight is still to come this round.'
        }
        options={later.map((id) => ({ value: id, label: nameOf(state, id) }))}
        value={command.afterId}
        onChange={(afterId) => change({ afterId })}
      />
    </DraftForm>
  );
}

export function ReadyForm(form: CommandFormProps<'Ready'>) {
  const draft = useDraft(form);
  return (
    <DraftForm {...form} draft={draft} dice={[]} verb="Ready" icon="clock" summary="A standard action">
      <TextField
        label="What, and when?"
        data-autofocus
        limit={LIMITS.noteLength}
        hint="When the moment comes, just take the action from your card. Your place in the order moves there."
        value={draft.command.note ?? ''}
        onChange={(note) => draft.change({ note: note.trim() ? note : undefined })}
      />
    </DraftForm>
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

export function PlainActionForm(form: CommandFormProps<'TakeAction'>) {
  const draft = useDraft(form);
  const {
    command: { action },
    change,
    preview,
  } = draft;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={preview.result?.rolls ?? []}
      verb={capitalise(spaced(action))}
      icon="check"
      summary={`A ${PLAIN_ACTIONS[action]} action`}
    >
      <PickOne
        label="Action"
        hint={PLAIN_TEXTS[action]}
        options={wordOptions(Object.keys(PLAIN_ACTIONS) as PlainAction[])}
        value={action}
        onChange={(next) => change({ action: next, weapon: undefined })}
      />
      <Odds rolls={preview.result?.rolls} />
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
    </DraftForm>
  );
}

export function FirstAidForm({ character, ...form }: CommandFormProps<'FirstAid'>) {
  const draft = useDraft(form, ({ targetId }) => targetId !== '');
  const { command, change, preview } = draft;
  const { state } = useTable();
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={[{ name: 'check', label: 'check' }]}
      verb="Give first aid"
      icon="plus"
      summary="A standard action"
    >
      <p className="hint">
        Medicine against 15 stops someone dying, or rouses the knocked out, stunned or dazed.
      </p>
      <TargetField
        label="Whom"
        options={allyOptions(state, character.id)}
        value={command.targetId}
        onChange={(targetId) => change({ targetId })}
      />
      <Switches
        offered={switchesFor(character, checkTags(character, { check: 'medicine' }))}
        value={command.switches}
        onChange={(switches) => change({ switches })}
      />
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}

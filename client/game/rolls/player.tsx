import {
  checkName,
  checkTags,
  dieOf,
  isSave,
  skillOf,
  splitCheck,
  switchesFor,
} from '../../../shared/game/client.ts';
import type { DieSlot } from '../common/forms/dieFields.ts';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import type { CommandFormProps } from '../common/forms/props.ts';
import { keptSwitches, Switches } from '../common/forms/Switches.tsx';
import { useDraft } from '../common/forms/useDraft.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';
import { CheckFields, TakeField } from './CheckFields.tsx';

export function CheckForm({ character, ...form }: CommandFormProps<'RollCheck'>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  const { check, against, take } = command;
  const name = dieOf(splitCheck(check).kind);
  const dice: DieSlot[] = take ? [] : [{ name, label: name }];
  if (against)
    dice.push({
      name: dieOf(splitCheck(against.check).kind),
      roller: against.characterId,
      label: checkName(against.check),
    });

  function changeCheck(fields: Partial<typeof command>) {
    const next = { ...command, ...fields };
    change({
      ...fields,
      take: isSave(next.check) ? undefined : take,
      switches: keptSwitches(character, checkTags(character, next), command.switches),
    });
  }

  return (
    <DraftForm {...form} draft={draft} dice={dice} verb={take ? `Take ${take}` : 'Roll'} icon="die">
      <CheckFields rollers={[character]} command={command} change={changeCheck} maySway />
      {!isSave(check) && <TakeField value={take} onChange={(next) => change({ take: next })} />}
      <Switches
        offered={switchesFor(character, checkTags(character, command))}
        value={command.switches}
        onChange={(switches) => change({ switches })}
      />
      <Odds rolls={preview.result?.rolls} />
      {skillOf(check) && (
        <Disclosure summary="Challenges" startOpen={command.challenges !== undefined}>
          <Stepper
            label="Challenges"
            hint="Each adds 5 to the Difficulty, to do it faster, more quietly or with more style."
            min={0}
            max={10}
            value={command.challenges ?? 0}
            onChange={(count) => changeCheck({ challenges: count || undefined })}
          />
        </Disclosure>
      )}
    </DraftForm>
  );
}

/** A check that the GM has asked for, where there is more to choose than to roll it. */
export function AnswerForm({ character, ...form }: CommandFormProps<'AnswerCheck'>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  const check = character.asked.find(({ id }) => id === command.askId)?.check;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={command.take ? [] : (preview.result?.rolls ?? [])}
      verb={command.take ? `Take ${command.take}` : 'Roll'}
      icon="die"
    >
      {check && !isSave(check) && <TakeField value={command.take} onChange={(take) => change({ take })} />}
      <Switches
        offered={check ? switchesFor(character, checkTags(character, { check })) : []}
        value={command.switches}
        onChange={(switches) => change({ switches })}
      />
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}

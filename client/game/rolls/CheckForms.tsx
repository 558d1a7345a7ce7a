import {
  checkName,
  checkTags,
  dieOf,
  isSave,
  skillOf,
  splitCheck,
  switchesFor,
} from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Stepper } from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import {
  checkSwitches,
  CommandForm,
  keptSwitches,
  Odds,
  Switches,
  type DieSlot,
} from '../common/forms/index.ts';
import { CheckFields, TakeField } from './CheckFields.tsx';

export function CheckForm({ character, command, change, field, rolls }: Draft<'RollCheck'>) {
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
    <CommandForm dice={dice} verb={take ? `Take ${take}` : 'Roll'}>
      <CheckFields rollers={[character]} command={command} change={changeCheck} maySway />
      {!isSave(check) && <TakeField {...field('take')} />}
      <Switches offered={switchesFor(character, checkTags(character, command))} {...field('switches')} />
      <Odds rolls={rolls} />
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
    </CommandForm>
  );
}

/** A check that the GM has asked for, where there is more to choose than to roll it. */
export function AnswerForm({ character, command, field, rolls }: Draft<'AnswerCheck'>) {
  const check = character.asked.find(({ id }) => id === command.askId)?.check;
  return (
    <CommandForm dice={command.take ? [] : rolls} verb={command.take ? `Take ${command.take}` : 'Roll'}>
      {check && !isSave(check) && <TakeField {...field('take')} />}
      <Switches offered={check ? checkSwitches(character, check) : []} {...field('switches')} />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

import { capitalise } from '../../../shared/english.ts';
import {
  carriedWeapons,
  dosesIn,
  holdsPoison,
  isForWeapons,
  POISONS,
  type TableView,
} from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { namedOptions, PickOne } from '../../ui/fields/index.ts';
import { ApproachField, CommandForm, Odds, TargetField } from '../common/forms/index.ts';
import { sufferers } from './sufferers.ts';

const optionsFor = (state: TableView, chosenId: string, ...keys: string[]) =>
  namedOptions(
    Object.values(state.characters).filter(
      ({ id }) => id === chosenId || sufferers(state, ...keys).includes(id),
    ),
  );

export function FlamesForm({ state, character, command, field, rolls }: Draft<'PutOutFlames'>) {
  const { targetId = character.id } = command;
  return (
    <CommandForm dice={['save']} summary="A standard action">
      <p className="hint">Whoever is burning gets another Reflex save, at +4.</p>
      <TargetField
        label="On whom"
        options={optionsFor(state, targetId, 'burning')}
        {...field('targetId')}
        value={targetId}
      />
      <ApproachField character={character} targetId={targetId} {...field('approach')} />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

export function TreatForm({ state, character, command: { targetId }, field, rolls }: Draft<'TreatIllness'>) {
  return (
    <CommandForm dice={['check']} summary="A standard action">
      <p className="hint">Medicine against 15 adds your ranks in it to their next save.</p>
      <TargetField
        label="Whom"
        options={optionsFor(state, targetId, 'poisoned', 'diseased')}
        {...field('targetId')}
      />
      <ApproachField character={character} targetId={targetId} {...field('approach')} />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

export function EnvenomForm({ character: { sheet }, field, rolls }: Draft<'Envenom'>) {
  const weapons = carriedWeapons(sheet).filter(holdsPoison);
  const poisons = POISONS.filter((each) => isForWeapons(each) && dosesIn(sheet).includes(each));
  return (
    <CommandForm dice={['check']}>
      <p className="hint">
        The dose stays until a hit gives it. Fail the Dex check, and you take a dose yourself.
      </p>
      <PickOne
        label="Poison"
        required
        options={poisons.map(({ id, name, dose }) => ({
          value: id,
          label: name,
          detail: `Fortitude ${dose.difficulty}, or ${dose.points} ${capitalise(dose.ability)}`,
        }))}
        {...field('poison')}
      />
      <PickOne
        label="Weapon"
        required
        hint={
          weapons.length === 0 && 'It takes a dart, a knife, a bow, a javelin, shuriken, kakute or nekote.'
        }
        options={namedOptions(weapons)}
        {...field('weapon')}
      />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

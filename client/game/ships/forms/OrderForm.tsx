import type { FC } from 'react';
import { checkName, hasTrait, mayTry, STATIONS } from '../../../../shared/game/client.ts';
import { useTable, type CommandType, type Draft } from '../../../table/index.ts';
import { namedOptions, OptionalSelect, optionsOf, PickOne, wordOptions } from '../../../ui/fields/index.ts';
import { CommandForm, RollForm, TargetField } from '../../common/forms/index.ts';
import { Who } from '../../common/forms/Who.tsx';
import { isMeasured } from '../../common/targets.ts';
import { STATION_NAMES } from '../card/ShipState.tsx';
import { shipOptions } from '../fleet/aiming.ts';
import { isShip, shipCarrying, shipsIn } from '../fleet/fleet.ts';
import { FireForm } from './FireForm.tsx';
import { SailForm } from './SailForm.tsx';

const ANGLES = { side: 'In the side', bow: 'Bow to bow', stern: 'In the stern' };

function RamForm({ state, command: { characterId, targetId, angle = 'side' }, field }: Draft<'Ram'>) {
  const vessel = state.characters[characterId];
  return (
    <RollForm dice={['toughness']}>
      <p className="story">Both hulls take the blow.</p>
      <TargetField options={shipOptions(state, characterId)} {...field('targetId')} />
      {vessel && !isMeasured(state, vessel, [targetId]) && (
        <PickOne label="Where it strikes" options={optionsOf(ANGLES)} {...field('angle')} value={angle} />
      )}
    </RollForm>
  );
}

function BoardForm({ state, command, field }: Draft<'Board'>) {
  return (
    <CommandForm>
      <p className="story">
        The ships must touch. Both crews come on deck as minions, and it is an ordinary fight.
      </p>
      <TargetField options={shipOptions(state, command.characterId)} {...field('targetId')} />
    </CommandForm>
  );
}

const SPEECHES = ['diplomacy', 'bluff', 'perform:acting', 'perform:oratory', 'perform:music'];

function RouseForm({ character, field }: Draft<'RouseCrew'>) {
  return (
    <RollForm dice={['check']}>
      <p className="story">
        A success raises the crew’s quality for a while, or rallies one that has stopped fighting.
      </p>
      <OptionalSelect
        label="With"
        none="Their best skill for it"
        options={wordOptions(
          SPEECHES.filter((skill) => mayTry(character, skill)),
          checkName,
        )}
        {...field('check')}
      />
    </RollForm>
  );
}

const RUSES = { confuse: 'Confuse its captain', hide: 'Slip out of sight', reef: 'Lead it onto a reef' };

function OutwitForm({ state, character, command, field }: Draft<'Outwit'>) {
  const isKnown = (ruse: string) =>
    hasTrait(character, ruse === 'confuse' ? 'outwits-captains' : 'knows-the-coast');
  return (
    <RollForm dice={['check']}>
      <TargetField
        options={shipOptions(state, shipCarrying(state, character.id)?.id ?? '')}
        {...field('targetId')}
      />
      <PickOne
        label="Ruse"
        options={optionsOf(RUSES).filter(({ value }) => value === command.ruse || isKnown(value))}
        {...field('ruse')}
      />
    </RollForm>
  );
}

const ASHORE = 'ashore';

function AboardForm({
  state,
  command: { characterIds = [], shipId, station = 'deck' },
  change,
}: Draft<'GoAboard'>) {
  const { plays } = useTable();
  const ships = shipsIn(state).filter(({ id, dead }) => !dead || id === shipId);
  return (
    <CommandForm picksOwn verb={shipId === null ? 'Put ashore' : 'Put aboard'}>
      <Who
        among={(each) => !isShip(each) && plays(each.id)}
        shortcuts={{
          Heroes: ({ kind, dead }) => kind === 'hero' && !dead,
          Foes: ({ side, dead }) => side === 'foe' && !dead,
        }}
        ids={characterIds}
        onChange={(ids) => change({ characterIds: ids })}
      />
      <PickOne
        label="Ship"
        required
        options={[...namedOptions(ships), { value: ASHORE, label: 'None' }]}
        value={shipId ?? ASHORE}
        onChange={(id) => change(id === ASHORE ? { shipId: null, station: undefined } : { shipId: id })}
      />
      {shipId !== null && (
        <PickOne
          label="Where"
          options={wordOptions(STATIONS, (each) => STATION_NAMES[each])}
          value={station}
          onChange={(next) => change({ station: next })}
        />
      )}
    </CommandForm>
  );
}

const checkForm = (about: string) =>
  function CheckForm() {
    return (
      <RollForm dice={['check']}>
        <p className="story">{about}</p>
      </RollForm>
    );
  };

const FORMS: { [Type in CommandType]?: FC<Draft<Type>> } = {
  FireGuns: FireForm,
  Sail: SailForm,
  Tack: checkForm('On a success it can sail through the wind this round. A failure leaves it in irons.'),
  Ram: RamForm,
  Board: BoardForm,
  RouseCrew: RouseForm,
  LayGuns: checkForm('A success helps the ship’s next volley.'),
  MendLeak: checkForm(
    'In a fight, a success helps the ship’s next save against its leak. Afterwards, it stops the leak.',
  ),
  Outwit: OutwitForm,
  GoAboard: AboardForm,
};

/** The form of any of these commands. They share one, so that the first load has a single import for them all. */
export function OrderForm(draft: { command: { type: CommandType } }) {
  const Form = FORMS[draft.command.type] as FC<object>;
  return <Form {...draft} />;
}

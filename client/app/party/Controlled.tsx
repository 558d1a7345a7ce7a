import { useEffect, useRef, useState } from 'react';
import { capitalise, spaced } from '../../../shared/english.ts';
import {
  hasCondition,
  listedPower,
  type CharacterView,
  type Command,
  type ControlView,
  type ManeuverName,
} from '../../../shared/game/client.ts';
import { useOffers } from '../../game/common/controls/useOffers.tsx';
import { CheckSelect, TargetField } from '../../game/common/forms/index.ts';
import { opponentOptions } from '../../game/common/targets.ts';
import { DamageTrack } from '../../game/common/tracks.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { nameOf, SendRefusal, useKindOf, useTable } from '../../table/index.ts';
import { namedOptions, Select } from '../../ui/fields/index.ts';
import { Button, classes, Disclosure } from '../../ui/index.ts';

const ORDERED: ManeuverName[] = [
  'grapple',
  'trip',
  'disarm',
  'bull-rush',
  'hurt',
  'pin',
  'escape',
  'release',
];

/** W3, W4: what a player can have someone do, whom their hero controls. All go by name, since the numbers are the GM's. */
export function Controlled({ character, control }: { character: CharacterView; control: ControlView }) {
  const { state } = useTable();

  const { id: characterId, name } = character;
  const [picked, setPicked] = useState<string>();
  const [check, setCheck] = useState('notice');
  const [choices, setChoices] = useState<Record<string, string>>({});
  const target = state.characters[picked ?? ''];
  const targets = target ? [{ characterId: target.id }] : [];
  const approach = character.at && true;
  const kindOf = useKindOf();
  const place = state.turn?.places.find((ids) => ids.includes(characterId)) ?? [];
  const comrades = place.filter(
    (id) =>
      state.characters[id]?.control?.controllerId === control.controllerId && !kindOf(state.characters[id]),
  );
  // An offer goes by the first of them, and the first of a group may be down.
  const { all, sender } = useOffers([...new Set([characterId, ...comrades])]);

  const card = useRef<HTMLElement>(null);
  const isDue = isActing(state, characterId);
  const isLed = character.leaderId === control.controllerId;
  useEffect(() => {
    if (isDue && !isLed) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isDue, isLed]);

  const order = (label: string, command: Command | undefined, primary = false) => (
    <Button
      key={label}
      small
      variant={primary ? 'primary' : 'plain'}
      disabled={!command}
      pending={sender.pending}
      onClick={() => command && void sender.send(command)}
    >
      {label}
    </Button>
  );
  const weapons =
    control.weapons.length > 0 ? control.weapons : [{ id: undefined, name: 'Attack', lethal: true }];

  return (
    <section
      ref={card}
      className={classes('card panel stack npc', isDue && 'acting')}
      aria-label={`Orders for ${name}`}
    >
      <h3>{name}</h3>
      <p className="hint">
        It obeys {nameOf(state, control.controllerId)}, and acts in {isLed ? 'the same' : 'its own'} turn.
      </p>
      <DamageTrack damage={character.damage} />
      <TargetField options={opponentOptions(state, characterId)} value={target?.id} onChange={setPicked} />
      <div className="row card-actions">
        {weapons.map(({ id: weapon, name: label, lethal }) =>
          order(
            label,
            target && { type: 'Attack', characterId, targetId: target.id, weapon, lethal, approach },
          ),
        )}
        {comrades.length > 1 &&
          order(
            `All ${comrades.length} attack`,
            target && { type: 'GroupAttack', characterIds: comrades, targets, lethal: true },
          )}
        {control.traits.map(({ id: trait, name: label }) =>
          order(label, target && { type: 'UseTrait', characterId, trait, targets }),
        )}
        {hasCondition(character, 'prone') && order('Stand up', { type: 'StandUp', characterId })}
        {all('orders').map(({ offer, command }) => order(offer.label, command))}
        {control.isCasting && order('Finish casting', { type: 'FinishCasting', characterId })}
        {isDue &&
          place.every((id) => comrades.includes(id) || !state.characters[id]?.conscious) &&
          order('End its turn', { type: 'EndTurn', characterId }, true)}
      </div>
      <SendRefusal sender={sender} />
      <Disclosure
        summary={control.powers.length > 0 ? 'Powers, maneuvers and checks' : 'Maneuvers and checks'}
      >
        {control.powers.map(({ id: power, name: label }) => {
          const { uses, usual = uses?.[0]?.id } = listedPower(power) ?? {};
          const choice = choices[power] ?? usual;
          return (
            <div key={power} className="row">
              {order(`Cast ${label}`, { type: 'CastPower', characterId, power, choice, targets })}
              {uses && choice && (
                <Select
                  label={`Use of ${label}`}
                  hideLabel
                  // A use that needs ranks or levels is the GM's to choose.
                  options={namedOptions(uses.filter(({ id, least }) => !least || id === usual))}
                  value={choice}
                  onChange={(next) => setChoices({ ...choices, [power]: next })}
                />
              )}
            </div>
          );
        })}
        <div className="row">
          {ORDERED.map((maneuver) =>
            order(
              capitalise(spaced(maneuver)),
              target && { type: 'Maneuver', characterId, targetId: target.id, maneuver, approach },
            ),
          )}
        </div>
        <CheckSelect label="Save or check" rollers={[]} saves abilities value={check} onChange={setCheck} />
        <div>{order('Roll it', { type: 'RollCheck', characterId, check })}</div>
      </Disclosure>
    </section>
  );
}

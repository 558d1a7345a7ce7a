import { asTargets, listedPower, type EffectView } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { namedOptions, PickMany } from '../../ui/fields/index.ts';
import { Button, Disclosure } from '../../ui/index.ts';
import type { Actor } from '../common/controls/useActor.ts';

interface ControlProps {
  actor: Actor;
  effect: EffectView;
}

/** W2: the other uses that a power's bonus can be moved to. */
export function Shifts({ actor: { character, pending, send }, effect }: ControlProps) {
  const { shifts, uses = [], usual } = listedPower(effect.power) ?? {};
  if (!shifts) return null;
  return (
    <div className="effect-upkeep row" role="group" aria-label={`Move the bonus of ${effect.powerName}`}>
      {uses
        .filter(({ id }) => id !== (effect.choice ?? usual))
        .map(({ id: choice, name }) => (
          <Button
            key={choice}
            small
            pending={pending}
            onClick={() =>
              send({ type: 'ShiftBonus', characterId: character.id, effectId: effect.id, choice })
            }
          >
            Move to {name}
          </Button>
        ))}
    </div>
  );
}

/** W5: for the GM, who knows where everyone stands. */
export function UnderWard({ actor: { character, send }, effect }: ControlProps) {
  const others = Object.values(useTable().state.characters).filter(({ id }) => id !== character.id);
  return (
    <div className="effect-upkeep">
      <Disclosure summary="Who is under it">
        <PickMany
          label={`Under ${effect.powerName}`}
          hideLabel
          options={namedOptions(others)}
          values={effect.on.filter((id) => id !== character.id)}
          onChange={(ids) =>
            send({
              type: 'MarkUnderWard',
              effectId: effect.id,
              targets: asTargets(ids),
            })
          }
        />
      </Disclosure>
    </div>
  );
}

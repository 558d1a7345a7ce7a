import { useState, type ReactNode } from 'react';
import type { HandDice } from '../../../shared/engine/client.ts';
import type { ChaseView } from '../../../shared/game/topics/chases/state.ts';
import type { Command } from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import { SendRefusal, useCommand, usePreview, useTable } from '../../table/index.ts';
import { OptionalStepper } from '../../ui/fields/index.ts';
import { Button } from '../../ui/index.ts';
import { faceOf, percent, RollOptions } from '../common/forms/index.ts';
import { isActing, turnKey } from '../common/waiting.ts';
import { runsItself } from './runsItself.ts';
import { SpeedField } from './SpeedField.tsx';

interface MoveProps {
  verb: string;
  command: OfType<Command, 'Sprint' | 'AvoidObstacle'>;
  children?: ReactNode;
}

function Move({ verb, command, children }: MoveProps) {
  const { state, isGm, plays } = useTable();
  const sender = useCommand();
  const [dice, setDice] = useState<HandDice>();
  const { result, refusal } = usePreview(command);
  // Whatever was chosen may be the very thing that is refused, so it stays on offer.
  if (refusal)
    return (
      <>
        <p className="hint">{refusal}</p>
        {children}
      </>
    );
  const chances = result?.rolls.flatMap(({ odds }) => odds ?? []) ?? [];
  const odds = chances.length > 0 ? [Math.min(...chances), Math.max(...chances)].map(percent) : [];
  const { characterId, characterIds } = command;
  const mayThrow = (isGm || state.settings.handDice) && characterId !== undefined && plays(characterId);
  return (
    <>
      <Button
        small
        variant="primary"
        icon="die"
        pending={sender.pending}
        onClick={() => void sender.send(command, { dice }).then((ack) => ack && setDice(undefined))}
      >
        {verb} {[...new Set(odds)].join(' to ')}
      </Button>
      {children}
      {mayThrow && (
        <OptionalStepper
          label="Die, if thrown"
          hideLabel
          placeholder="die"
          min={1}
          max={20}
          value={faceOf(dice ?? {}, 'check', 0)}
          onChange={(check) => setDice(check === undefined ? undefined : { check })}
        />
      )}
      {characterIds && (
        <RollOptions
          slots={characterIds.map((roller) => ({ name: 'check', roller, label: 'check' }))}
          waivable={false}
          value={{ command, dice }}
          onChange={(options) => setDice(options.dice)}
        />
      )}
      <SendRefusal sender={sender} />
    </>
  );
}

/** One press for whoever's turn it is, or for all of a group who still have their action. */
export function ChaseMoves({ runners }: Pick<ChaseView, 'runners'>) {
  const { state, plays } = useTable();
  // Someone who is faster in one round is faster in the next.
  const [speeds, setSpeeds] = useState<Record<string, string[] | undefined>>({});
  const ready = runners.filter(
    ({ characterId: id }) =>
      isActing(state, id) &&
      runsItself(state, id) &&
      state.turn?.actionsLeft[id]?.length !== 0 &&
      [id, state.characters[id]?.control?.controllerId ?? id].some(plays),
  );
  const blocked = ready.filter(({ isBlocked }) => isBlocked);
  const ids = (blocked.length > 0 ? blocked : ready).map(({ characterId }) => characterId);
  const [first] = ids;
  if (first === undefined) return null;
  const who = ids.length > 1 ? { characterIds: ids } : { characterId: first };
  const key = `${turnKey(state)} ${blocked.length}`;
  if (blocked.length > 0)
    return <Move key={key} verb="Avoid the obstacle" command={{ type: 'AvoidObstacle', ...who }} />;
  return (
    <Move
      key={key}
      verb={ready.every(({ isQuarry }) => isQuarry) ? 'Pull away' : 'Gain ground'}
      command={{ type: 'Sprint', ...who, switches: speeds[first] }}
    >
      {/* How fast a controlled beast is, only the GM may say. A mount's speed is worked out. */}
      {plays(first) && !state.characters[first]?.carrier?.isSeated && (
        <SpeedField
          hideLabel
          value={speeds[first]}
          onChange={(switches) =>
            setSpeeds({ ...speeds, ...Object.fromEntries(ids.map((id) => [id, switches])) })
          }
        />
      )}
    </Move>
  );
}

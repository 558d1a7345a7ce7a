import type { FormCommand } from '../actions/formCommand.ts';
import { useActor } from '../actions/useActor.ts';
import { PowerTiles } from '../casting/PowerTiles.tsx';
import type { WholeView } from '../connection/index.ts';
import { TechniqueTiles } from '../ki/TechniqueTiles.tsx';
import { useTable } from '../table/context.ts';
import { SendRefusal } from '../table/SendRefusal.tsx';
import { JoinFight } from '../turns/JoinFight.tsx';
import { Button } from '../ui/Button.tsx';
import type { IconName } from '../ui/Icon.tsx';

/** All that a character can set out to do. */
export function Actions({ character }: { character: WholeView }) {
  const { combat, turn } = useTable().state;
  const actor = useActor(character);
  const { id: characterId, sheet } = character;
  // Its form warns if the upkeep could then not be paid.
  const charge = turn?.upkeepDue.length ? actor.open : actor.send;

  const opener = (label: string, icon: IconName, command: FormCommand) => (
    <Button small icon={icon} onClick={() => actor.open(command)}>
      {label}
    </Button>
  );

  return (
    <>
      {combat && !combat.order.includes(characterId) && !character.dead && (
        <JoinFight characterId={characterId} />
      )}
      <PowerTiles actor={actor} />
      <TechniqueTiles actor={actor} />
      <SendRefusal sender={actor.sender} />
      <div className="row card-actions">
        {opener('Attack', 'sword', { type: 'Attack', characterId, targetId: '', lethal: true })}
        {opener('Save or check', 'die', { type: 'RollCheck', characterId, check: 'fortitude' })}
        {opener('Aid', 'people', { type: 'Aid', characterId, targetId: '', check: 'str' })}
        {Boolean(sheet.ki?.charge) && (
          <Button
            small
            icon="plus"
            pending={actor.pending}
            onClick={() => charge({ type: 'ChargeKi', characterId })}
          >
            Charge Ki
          </Button>
        )}
        {opener('Ki workshop', 'bolt', { type: 'AttemptKiInvention', characterId, name: '' })}
        {opener('Spend Conviction', 'star', { type: 'SpendConviction', characterId })}
        {opener('Edit sheet', 'pencil', { type: 'UpdateCharacter', characterId, sheet: {} })}
      </div>
    </>
  );
}

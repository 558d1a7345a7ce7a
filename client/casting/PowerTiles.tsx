import { counted, listed } from '../../shared/english.ts';
import { powerName } from '../../shared/game/core/catalog.ts';
import type { Actor } from '../actions/useActor.ts';
import { Tile } from '../character/Tile.tsx';
import { useTable } from '../table/context.ts';
import { nameOf } from '../table/names.ts';
import { usePreview } from '../table/usePreview.ts';
import { isWaiting } from '../turns/waiting.ts';
import { Button } from '../ui/Button.tsx';
import { useLastCast } from './lastCasts.ts';
import { freshCast, obstacleTo, powersOf, traitsOf, type CastCommand } from './powers.ts';

export function PowerTiles({ actor }: { actor: Actor }) {
  const { state } = useTable();
  const { character, open } = actor;
  const { powerRanks, ranksOnResilience } = character;
  const [last] = useLastCast(character.id);
  const powers = powersOf(state, character);
  if (!powers.length) return null;

  return (
    <div className="stack tight" role="group" aria-label="Powers">
      <div className="track-head">
        <span className="eyebrow">Powers</span>
        <span className="track-state">
          {counted(powerRanks, 'rank')}
          {ranksOnResilience > 0 && `, ${ranksOnResilience} on Resilience`}
        </span>
      </div>
      {last && powers.some(({ id }) => id === last.power) && <CastAgain actor={actor} command={last} />}
      <div className="tiles">
        {powers.map((power) => {
          const obstacle = obstacleTo(state, character, power);
          return (
            <Tile
              key={power.id}
              verb="Cast"
              name={power.name}
              detail={
                obstacle ??
                traitsOf(power)
                  .slice(0, power.fatiguing ? 2 : 1)
                  .join(' · ')
              }
              blocked={obstacle !== undefined}
              onClick={() => open(freshCast(state, character, power.id))}
            />
          );
        })}
      </div>
    </div>
  );
}

function CastAgain({ actor, command }: { actor: Actor; command: CastCommand }) {
  const { state, live } = useTable();
  const ahead = isWaiting(state, command.characterId);
  const { result } = usePreview(command, { ahead });
  const isRisky = result?.cast?.knockout === true || result?.lapsing !== undefined;
  const targets = (command.targets ?? []).map(
    ({ characterId, label }) => label ?? nameOf(state, characterId),
  );
  // One tap must not risk a knockout or a lapse unwarned (offline, no one can tell), or roll dice meant to be thrown.
  const needsForm = isRisky || live.status !== 'live' || state.settings.handDice;
  return (
    <Button
      icon="repeat"
      pending={actor.pending}
      onClick={() => (needsForm ? actor.open : actor.send)(command)}
    >
      Again: {powerName(state.homemade, command.power)}
      {targets.length > 0 && ` on ${listed(targets)}`}
    </Button>
  );
}

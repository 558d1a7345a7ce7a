import { counted, listed } from '../../../shared/english.ts';
import { hasTrait, powerName, type TableView } from '../../../shared/game/client.ts';
import { nameOf, useTable } from '../../table/index.ts';
import { Again } from '../common/controls/Again.tsx';
import { useLast } from '../common/controls/lastActions.ts';
import type { Actor } from '../common/controls/useActor.ts';
import { Tile } from '../common/Tile.tsx';
import { freshCast, obstacleTo, powersInReach, powersOf, traitsOf, type CastCommand } from './casting.ts';

export function PowerTiles({ actor }: { actor: Actor }) {
  const { state } = useTable();
  const { character, open } = actor;
  const { powerRanks, ranksOnResilience } = character;
  const last = useLast('CastPower', character.id);
  const powers = powersOf(state, character);
  const [unlearned] = hasTrait(character, 'any-power')
    ? powersInReach(state, character).filter((each) => !powers.includes(each))
    : [];
  if (!powers.length && !unlearned) return null;

  return (
    <div className="stack tight" role="group" aria-label="Powers">
      <div className="track-head line spread">
        <span className="eyebrow">Powers</span>
        <span className="track-state">
          {counted(powerRanks, 'rank')}
          {ranksOnResilience > 0 && `, ${ranksOnResilience} on Resilience`}
        </span>
      </div>
      {last && powers.some(({ id }) => id === last.power) && (
        <Again actor={actor} command={last}>
          {describeCast(state, last)}
        </Again>
      )}
      <div className="tiles">
        {powers.map((power) => (
          <Tile
            key={power.id}
            verb="Cast"
            name={power.name}
            detail={traitsOf(power)
              .slice(0, power.fatiguing ? 2 : 1)
              .join(' · ')}
            obstacle={obstacleTo(state, character, power)}
            onClick={() => open(freshCast(state, character, power.id))}
          />
        ))}
        {unlearned && (
          <Tile
            verb="Cast"
            name="Any power"
            detail="The Talent, once"

            onClick={() => open(freshCast(state, character, unlearned.id))}
          />
        )}
      </div>
    </div>
  );
}

function describeCast(state: TableView, { power, targets = [] }: CastCommand): string {
  const names = targets.map(({ characterId, label }) => label ?? nameOf(state, characterId));
  return `${powerName(state.homemade, power)}${names.length > 0 ? ` on ${listed(names)}` : ''}`;
}

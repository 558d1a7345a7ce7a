import { counted, listed } from '../../../shared/english.ts';
import {
  describeItem,
  hasTrait,
  listedPower,
  powerName,
  type TableView,
} from '../../../shared/game/client.ts';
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
  const items = (character.sheet.items ?? []).flatMap((item) => {
    const power = listedPower(item.power ?? '');
    return power && power.time !== 'always-on' ? { item, power } : [];
  });
  if (!powers.length && !unlearned && !items.length) return null;

  return (
    <div className="stack tight" role="group" aria-label="Powers">
      <div className="track-head line spread">
        <span className="eyebrow">Powers</span>
        <span className="track-state">
          {powers.length > 0 && counted(powerRanks, 'rank')}
          {ranksOnResilience > 0 && `, ${ranksOnResilience} on Resilience`}
        </span>
      </div>
      {last && !last.item && powers.some(({ id }) => id === last.power) && (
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
        {items.map(({ item, power }) => (
          <Tile
            key={`item ${item.name}`}
            verb="Use"
            name={item.name}
            detail={describeItem(item)}
            obstacle={obstacleTo(state, character, { ...power, needs: undefined })}
            onClick={() => open({ ...freshCast(state, character, power.id), item: item.name })}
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

import type { CharacterView } from '../../../../shared/game/client.ts';
import { Portrait } from '../../../features/pictures/Portrait.tsx';
import { useCommand, useTable, SendRefusal } from '../../../table/index.ts';
import { Button, Icon, Menu } from '../../../ui/index.ts';
import { gathered, groupName, stemOf } from '../../common/grouping.ts';

const MOST_SHOWN = 3;

/** Those who are not on the map. A press puts them on it. */
export function Tray() {
  const { state } = useTable();
  const sender = useCommand();
  const waiting = Object.values(state.characters).filter(({ at, dead }) => !at && !dead);
  if (waiting.length === 0) return null;

  const groups = gathered(waiting, stemOf);
  const put = (members: readonly CharacterView[]) =>
    void sender.send({ type: 'PlaceTokens', tokens: members.map(({ id }) => ({ characterId: id })) });
  return (
    <div className="tray board-panel" role="group" aria-label="Off the map">
      <span className="eyebrow">Off map</span>
      {groups.slice(0, MOST_SHOWN).map((members) => {
        const label = `Put ${groupName(members)} on the map`;
        return (
          <Button
            key={members[0].id}
            small
            variant="quiet"
            aria-label={label}
            title={label}
            pending={sender.pending}
            onClick={() => put(members)}
          >
            <Portrait character={members[0]} characters={state.characters} size="small" />
            {members.length > 1 && `×${members.length}`}
            {state.hidden.includes(members[0].id) && <Icon name="hidden" />}
          </Button>
        );
      })}
      {groups.length > MOST_SHOWN && (
        <Menu
          small
          label="Others off the map"
          items={groups
            .slice(MOST_SHOWN)
            .map((members) => ({ label: groupName(members), onSelect: () => put(members) }))}
        />
      )}
      {groups.length > 1 && (
        <Button small aria-label="Put all on the map" pending={sender.pending} onClick={() => put(waiting)}>
          All
        </Button>
      )}
      <SendRefusal sender={sender} />
    </div>
  );
}

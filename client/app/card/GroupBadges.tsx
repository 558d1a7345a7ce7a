import { countMarks, type CharacterView } from '../../../shared/game/client.ts';
import { isActing } from '../../game/common/waiting.ts';
import { useTable } from '../../table/index.ts';
import { Badge } from '../../ui/index.ts';

/** What has befallen the members of a group, each thing once, with how many it is true of. */
export function GroupBadges({ members }: { members: readonly CharacterView[] }) {
  const { state } = useTable();
  const up = members.filter(({ conscious }) => conscious);
  const hidden = members.filter(({ id }) => state.hidden.includes(id)).length;
  const troubles = up.flatMap(({ id, conditions, damage }) => [
    ...(countMarks(damage) > 0 ? ['Marked'] : []),
    ...new Set(conditions.map(({ name }) => name)),
    ...new Set(
      Object.values(state.effects).flatMap(({ on, powerName }) =>
        on.includes(id) ? `Under ${powerName}` : [],
      ),
    ),
  ]);
  const share = (count: number, of: number) => (count < of ? ` (${count})` : '');
  return (
    <>
      {members.some(({ id }) => isActing(state, id)) && (
        <Badge tone="gold" icon="play">
          Acting
        </Badge>
      )}
      {hidden > 0 && (
        <Badge tone="blue" icon="hidden">
          Hidden{share(hidden, members.length)}
        </Badge>
      )}
      {[...new Set(troubles)].map((trouble) => (
        <Badge key={trouble} tone="gold">
          {trouble}
          {share(troubles.filter((each) => each === trouble).length, up.length)}
        </Badge>
      ))}
    </>
  );
}

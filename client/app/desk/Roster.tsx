import { groupOf, isWhole, type Sheet, type TableView, type WholeView } from '../../../shared/game/client.ts';
import { memoized } from '../../../shared/memoized.ts';
import { gathered } from '../../game/common/grouping.ts';
import { HeldRow, useKindOf, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { GroupRow } from './GroupRow.tsx';
import { NUMBER_NAMES } from './Numbers.tsx';
import { RosterRow } from './RosterRow.tsx';
import '../../game/common/forms/shortcut.css';

function sectionsOf(
  { characters, combat }: TableView,
  titleOf: (character: WholeView) => string,
): [title: string, WholeView[]][] {
  const everyone = Object.values(characters).filter(isWhole);
  const order = new Set(combat?.order);
  const idle = everyone.filter(({ id }) => !order.has(id));
  const suffix = combat ? ' out of the fight' : '';
  return [
    ['In the fight', [...order].flatMap((id) => characters[id] ?? []).filter(isWhole)],
    ...[...new Set(['Heroes', 'NPCs', ...idle.map(titleOf)])].map((title): [string, WholeView[]] => [
      title + suffix,
      idle.filter((each) => titleOf(each) === title),
    ]),
  ];
}

const likenessOf = memoized((sheet: Sheet) => ({ key: JSON.stringify({ ...sheet, name: '', group: '' }) }));

/** A row is those of a group who are alike, since it shows one set of numbers. In a fight, a group is a place in the order. */
const rowsOf = ({ turn }: TableView, section: WholeView[]) =>
  gathered(section, (each) => {
    const group = turn?.places.find((ids) => ids.includes(each.id)) ?? groupOf(each);
    return group && [group, likenessOf(each.sheet).key].join();
  });

export function Roster({ selected, onSelect }: { selected: string[]; onSelect: (ids: string[]) => void }) {
  const { state, canAct } = useTable();
  const kindOf = useKindOf();
  const titleOf = (each: WholeView) => kindOf(each)?.plural ?? (each.kind === 'hero' ? 'Heroes' : 'NPCs');
  const tick = (ids: string[], on: boolean) =>
    onSelect([...selected.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);

  return sectionsOf(state, titleOf).map(([title, section]) => {
    const ids = section.map(({ id }) => id);
    const all = ids.every((id) => selected.includes(id));
    const verb = all ? 'Select none' : 'Select all';
    return (
      section.length > 0 && (
        <div key={title} className="roster">
          <div className="row">
            <h3 className="eyebrow">{title}</h3>
            {canAct && (
              <Button
                small
                variant="quiet"
                className="shortcut"
                aria-label={`${verb}: ${title}`}
                onClick={() => tick(ids, !all)}
              >
                {verb}
              </Button>
            )}
            <div className="roster-key eyebrow" aria-hidden="true">
              {NUMBER_NAMES.map((name) => (
                <span key={name}>{name}</span>
              ))}
              <div className="roster-tracks">
                {state.settings.fatigue === 'track' && <span>Fatigue</span>}
                <span>Damage</span>
              </div>
            </div>
          </div>
          <ul aria-label={title}>
            {rowsOf(state, section).map((members) => {
              const [first] = members;
              return (
                <HeldRow key={first.id} members={members} also={selected}>
                  {members.length > 1 ? (
                    <GroupRow members={members} selected={selected} onTick={tick} />
                  ) : (
                    <RosterRow character={first} selected={selected} onTick={tick} />
                  )}
                </HeldRow>
              );
            })}
          </ul>
        </div>
      )
    );
  });
}

import { isWhole, type TableView, type WholeView } from '../../connection/index.ts';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/Button.tsx';
import '../forms/shortcut.css';
import { RosterRow } from './RosterRow.tsx';

function groupsOf({ characters, combat }: TableView): [title: string, WholeView[]][] {
  const everyone = Object.values(characters).filter(isWhole);
  const order = combat?.order ?? [];
  const idle = everyone.filter(({ id }) => !order.includes(id));
  const suffix = combat ? ' out of the fight' : '';
  return [
    ['In the fight', order.flatMap((id) => everyone.filter((each) => each.id === id))],
    [`Heroes${suffix}`, idle.filter(({ kind }) => kind === 'hero')],
    [`NPCs${suffix}`, idle.filter(({ kind }) => kind === 'npc')],
  ];
}

export function Roster({ selected, onSelect }: { selected: string[]; onSelect: (ids: string[]) => void }) {
  const { state, canAct } = useTable();
  const tick = (ids: string[], on: boolean) =>
    onSelect([...selected.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);

  return groupsOf(state).map(([title, group]) => {
    const ids = group.map(({ id }) => id);
    const all = ids.every((id) => selected.includes(id));
    const verb = all ? 'Select none' : 'Select all';
    return (
      group.length > 0 && (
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
              {state.settings.fatigue === 'track' && <span>Fatigue</span>}
              <span>Damage</span>
            </div>
          </div>
          <ul aria-label={title}>
            {group.map((character) => (
              <RosterRow
                key={character.id}
                character={character}
                selected={selected.includes(character.id)}
                onSelect={(on) => tick([character.id], on)}
              />
            ))}
          </ul>
        </div>
      )
    );
  });
}

import { capitalise, counted } from '../../../shared/english.ts';
import { BANDS } from '../../../shared/game/client.ts';
import type { ChaseView } from '../../../shared/game/topics/chases/state.ts';
import { useTable } from '../../table/index.ts';
import { classes, Icon, Menu } from '../../ui/index.ts';
import { useOffers } from '../common/controls/useOffers.tsx';
import { charactersIn, gathered, groupName, stemOf } from '../common/grouping.ts';
import { isSteered, mountIn } from '../common/mounted.ts';
import { isActing } from '../common/waiting.ts';
import { ChaseMoves } from './ChaseMoves.tsx';
import './ChaseStrip.css';

type Runners = ChaseView['runners'];

/** Ranges are from the quarry in front. If that one is out of sight, only the gaps can be told. */
function bandName(runners: Runners, behind: number): string {
  const band = BANDS[behind];
  if (band && runners.some((each) => each.isQuarry && each.behind === 0)) return capitalise(band);
  return behind === 0 ? 'In front' : `${counted(behind, 'band')} back`;
}

function Band({ name, runners }: { name: string; runners: Runners }) {
  const { state } = useTable();
  const here = runners.flatMap((runner) =>
    charactersIn(state, [runner.characterId])
      .filter((character) => !isSteered(state, character))
      .map((character) => ({ ...runner, character })),
  );
  const alike = gathered(here, ({ character, isQuarry, isBlocked = false }) =>
    [stemOf(character) ?? character.id, character.conscious, isQuarry, isBlocked].join(),
  );
  return (
    <li className={classes(here.length === 0 && 'vacant')} aria-label={name}>
      <span className="eyebrow">{name}</span>
      {alike.map((group) => {
        const [{ character, isQuarry, isBlocked }] = group;
        const names = groupName(group.map((each) => each.character));
        const mounts = [...new Set(group.flatMap((each) => mountIn(state, each.character) ?? []))];
        return (
          <p
            key={character.id}
            className={classes('runner', isQuarry && 'quarry', isActing(state, character.id) && 'acting')}
          >
            {character.conscious ? <b>{names}</b> : <s>{names}</s>}
            {mounts.length > 0 && <small> on {groupName(mounts)}</small>}
            {isQuarry && character.conscious && <small>{mounts.length > 0 && ','} fleeing</small>}
            {isBlocked && (
              <small className="obstacle">
                {' '}
                <Icon name="warning" /> obstacle
              </small>
            )}
          </p>
        );
      })}
    </li>
  );
}

function ChaseTools({ chase: { terrain, obstacles, isMounted, runners } }: { chase: ChaseView }) {
  const { acting = [] } = useTable().state.turn ?? {};
  const { one } = useOffers(acting);
  const quarry = runners.find(({ characterId }) => characterId === acting[0])?.isQuarry;
  const items = [
    one('ChangeTerrain', { with: { terrain, obstacles, mounted: isMounted } }),
    one('PlaceInChase', { label: 'Place someone', with: { quarry } }),
    one('EndChase'),
  ];
  return <Menu small label="GM tools for the chase" items={items} />;
}

/** Who is at which range, for everyone, and under it the moves of whoever's turn it is. */
export function ChaseStrip({ chase }: { chase: ChaseView }) {
  const { isGm, canAct } = useTable();
  const { runners, terrain, obstacles, isMounted } = chase;
  const gaps = [...new Set([...BANDS.keys(), ...runners.map(({ behind }) => behind)])].sort(
    (one, other) => one - other,
  );
  return (
    <section className="chase" aria-label="Chase">
      <ol aria-label="Ranges" tabIndex={0}>
        {gaps.map((gap) => (
          <Band
            key={gap}
            name={bandName(runners, gap)}
            runners={runners.filter(({ behind }) => behind === gap)}
          />
        ))}
      </ol>
      <div className="row">
        <ChaseMoves runners={runners} />
        <p className="hint chase-ground">
          {capitalise(terrain)} ground, {obstacles} obstacles{isMounted && ', mounted'}
        </p>
        {isGm && canAct && <ChaseTools chase={chase} />}
      </div>
    </section>
  );
}

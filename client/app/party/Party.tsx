import type { CSSProperties } from 'react';
import type { CharacterView } from '../../connection/index.ts';
import { Scene } from '../../features/pictures/Scene.tsx';
import { HeldRow, useTable } from '../../table/index.ts';
import { Empty } from '../../ui/index.ts';
import { crowdsOf } from './crowds.ts';
import { NewHero } from './NewHero.tsx';
import { PartyTile } from './PartyTile.tsx';
import { Presence } from './Presence.tsx';
import './Party.css';

const SIDES = [
  ['ally', 'Party'],
  ['foe', 'Foes'],
  ['neutral', 'Others'],
] as const;

const isUp = (members: CharacterView[]) => Number(members.some(({ conscious }) => conscious));

function Side({ side, title }: { side: CharacterView['side']; title: string }) {
  const { state } = useTable();
  const members = ['hero', 'npc'].flatMap((kind) =>
    Object.values(state.characters).filter((each) => each.side === side && each.kind === kind),
  );
  const tiles = crowdsOf(members).sort((one, other) => isUp(other) - isUp(one));
  if (tiles.length === 0) return null;
  const hasAllies = side === 'ally' && members.some(({ kind }) => kind === 'npc');
  // Where the sides stand beside each other, each asks for the width of two rows.
  const columns = Math.ceil(tiles.length / 2);
  return (
    <div className={`side ${side}`} style={{ '--columns': columns } as CSSProperties}>
      <h2 className="eyebrow">{hasAllies ? 'Party and allies' : title}</h2>
      <ul aria-label={title}>
        {tiles.map((crowd) => (
          // Who is nearest of a crowd depends on where everyone is.
          <HeldRow key={crowd[0].id} members={crowd} also={[crowd.length > 1 && state]}>
            <PartyTile members={crowd} />
          </HeldRow>
        ))}
      </ul>
    </div>
  );
}

/** Everyone in sight, by side. */
export function Party() {
  const { state, isGm, canAct } = useTable();
  return (
    <>
      <Scene />
      <div className="sides">
        {SIDES.map(([side, title]) => (
          <Side key={side} side={side} title={title} />
        ))}
      </div>
      {Object.keys(state.characters).length === 0 && (
        <Empty title="No one is here yet">
          {isGm
            ? 'Invite your players to make their heroes, or make one for them.'
            : 'Heroes and creatures appear here as they join the story.'}
        </Empty>
      )}
      <Presence />
      {isGm && canAct && !state.map && <NewHero />}
    </>
  );
}

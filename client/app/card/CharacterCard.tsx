import { useId, type CSSProperties } from 'react';
import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { CardPortrait } from '../../features/pictures/CardPortrait.tsx';
import { emblemOf } from '../../features/pictures/emblems.ts';
import { Totals } from '../../game/common/sheet/StatBlock.tsx';
import { guardTotals } from '../../game/common/totals.ts';
import { DamageTrack, FatigueTrack } from '../../game/common/tracks.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { Conditions } from '../../game/conditions/Conditions.tsx';
import { Afflictions, KeptUp } from '../../game/upkeep/Effects.tsx';
import { Place, seatOf, StandIn, useTable } from '../../table/index.ts';
import { Badge, classes } from '../../ui/index.ts';
import { Controls } from './Controls.tsx';
import { Pools } from './Pools.tsx';
import { SheetSummary } from './SheetSummary.tsx';
import { StatusBadges } from './StatusBadges.tsx';
import './CharacterCard.css';

/** A character as this viewer may see them, with the controls if the viewer plays them. */
export function CharacterCard({ character }: { character: CharacterView }) {
  const { state, plays, you, isGm } = useTable();
  const titleId = useId();
  const { id, name, kind, fatigue, damage } = character;
  const whole = isWhole(character) ? character : undefined;
  const played = plays(id) ? whole : undefined;
  const seat = seatOf(state, id);
  const isOwn = you.role === 'player' && you.seatId === seat?.id;
  const acting = isActing(state, id);

  return (
    <article
      className={classes('card panel stack', kind, acting && 'acting')}
      style={{ '--emblem': emblemOf(character, state.characters).colour } as CSSProperties}
      aria-labelledby={titleId}
    >
      <div className="card-head">
        <CardPortrait character={character} />
        <h3 id={titleId}>{name}</h3>
        <div className="card-badges badges">
          <StatusBadges character={character} state={state} />
          {seat && !isOwn && <Badge icon="people">{seat.name}</Badge>}
        </div>
        <div className="card-roles">
          <StandIn name="Summary" of={character} character={character}>
            {whole ? <SheetSummary character={whole} /> : <p className="hint">NPC</p>}
          </StandIn>
        </div>
      </div>
      <StandIn name="Tracks" of={character} character={character}>
        <div className="card-tracks">
          {(state.settings.fatigue === 'track' || fatigue !== 'fresh') && <FatigueTrack fatigue={fatigue} />}
          <DamageTrack damage={damage} />
          {whole && <Pools character={whole} />}
        </div>
        {whole && <Totals label="Defenses and saves" className="strip" totals={guardTotals(whole)} />}
      </StandIn>
      <Conditions character={character} />
      <Place name="card" character={character} />
      {whole && <KeptUp character={whole} />}
      <Afflictions character={character} />
      <StandIn name="Actions" of={character} character={character}>
        {played && <Controls character={played} />}
      </StandIn>
      {played && isGm && (
        <div className="row card-actions">
          <Place name="cardFoot" character={played} />
        </div>
      )}
    </article>
  );
}

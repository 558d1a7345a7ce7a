import type { WholeView } from '../../../shared/game/client.ts';
import { promptsOf } from '../../game/rolls/Prompts.tsx';
import { Afflictions, KeptUp } from '../../game/upkeep/Effects.tsx';
import { Place, StandIn } from '../../table/index.ts';
import { useFresh } from '../../ui/index.ts';
import { Actions } from '../card/Actions.tsx';

/** A card's controls, so that the GM can take a turn without leaving the desk. */
export function Acting({ character }: { character: WholeView }) {
  useFresh();
  return (
    <div className="roster-acting stack" role="group" aria-label={`${character.name}’s actions`}>
      {promptsOf(character)}
      <Place name="card" character={character} />
      <KeptUp character={character} />
      <Afflictions character={character} />
      <StandIn name="Actions" of={character} character={character}>
        <Actions character={character} />
      </StandIn>
    </div>
  );
}

import { useId } from 'react';
import { countMarks, type CharacterView } from '../../../shared/game/client.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { DamageTrack, describeMarks, FatigueTrack } from '../../game/common/tracks.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { useTable } from '../../table/index.ts';
import { Badge, classes } from '../../ui/index.ts';
import { StatusBadges } from '../card/StatusBadges.tsx';

/** A small card for one NPC of a crowd, so that the heroes are not buried under them. */
export function Extra({ character }: { character: CharacterView }) {
  const { state } = useTable();
  const titleId = useId();
  const { id, name, conscious, fatigue, damage } = character;
  const powers = Object.values(state.effects).filter(({ on }) => on.includes(id));
  return (
    <article
      className={classes('card panel npc extra', isActing(state, id) && 'acting')}
      aria-labelledby={titleId}
    >
      <div className="line">
        <Portrait character={character} characters={state.characters} size="small" />
        <h3 id={titleId}>{name}</h3>
      </div>
      <DamageTrack damage={damage} compact />
      {fatigue !== 'fresh' && <FatigueTrack fatigue={fatigue} compact />}
      <div className="badges">
        <StatusBadges character={character} state={state} />
        {conscious && countMarks(damage) > 0 && <Badge>{describeMarks(damage)}</Badge>}
        {conscious && fatigue !== 'fresh' && <Badge>{fatigue}</Badge>}
        {conscious &&
          character.conditions.map((each) => (
            <Badge key={each.id} tone="gold">
              {each.name}
            </Badge>
          ))}
        {powers.map((effect) => (
          <Badge key={effect.id}>Under {effect.powerName}</Badge>
        ))}
      </div>
    </article>
  );
}

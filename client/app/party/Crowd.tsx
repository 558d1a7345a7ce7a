import { useId } from 'react';
import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { splitNumber } from '../../../shared/names.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { countUp, groupName } from '../../game/common/grouping.ts';
import { isActing } from '../../game/common/waiting.ts';
import { useTable } from '../../table/index.ts';
import { classes, Disclosure } from '../../ui/index.ts';
import { CharacterCard } from '../card/CharacterCard.tsx';
import { GroupBadges } from '../card/GroupBadges.tsx';
import { Extra } from './Extra.tsx';

/** One card for NPCs who differ only in their numbers. It opens to a card for each. */
export function Crowd({ members }: { members: CharacterView[] }) {
  const { state } = useTable();
  const titleId = useId();
  const Card = members.some(isWhole) ? CharacterCard : Extra;
  return (
    <article
      className={classes('card panel npc extra', members.some(({ id }) => isActing(state, id)) && 'acting')}
      aria-labelledby={titleId}
    >
      <Disclosure
        summary={
          <>
            {members[0] && (
              <Portrait
                character={{ ...members[0], name: splitNumber(members[0].name)[0] }}
                characters={state.characters}
              />
            )}
            <h3 id={titleId} className="grow">
              {groupName(members)}
            </h3>
            {countUp(members)}
          </>
        }
      >
        <div className={classes('cards', Card === Extra && 'crowd')}>
          {members.map((member) => (
            <Card key={member.id} character={member} />
          ))}
        </div>
      </Disclosure>
      <div className="badges">
        <GroupBadges members={members} />
      </div>
    </article>
  );
}

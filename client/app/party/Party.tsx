import { isWhole, type CharacterView } from '../../connection/index.ts';
import { Scene } from '../../features/pictures/Scene.tsx';
import { gathered, stemOf } from '../../game/common/grouping.ts';
import { useOwnHeroes } from '../../game/common/ownHeroes.ts';
import { useTable } from '../../table/index.ts';
import { classes, Empty } from '../../ui/index.ts';
import { CharacterCard } from '../card/CharacterCard.tsx';
import { Crowd } from './Crowd.tsx';
import { Extra } from './Extra.tsx';
import { NewHero } from './NewHero.tsx';
import { Presence } from './Presence.tsx';
import './Party.css';

/** With more NPCs in sight than this, those seen only from outside get small cards. */
const CROWD = 4;

/** This many with one name, and a number each, share a card. */
const FEWEST_TO_FOLD = 3;

function Cards({ title, characters }: { title: string; characters: CharacterView[] }) {
  if (!characters.length) return null;
  // One whom a hero controls is no longer just one of the crowd.
  const crowds = gathered(characters, (each) => (each.control ? undefined : stemOf(each))).filter(
    ({ length }) => length >= FEWEST_TO_FOLD,
  );
  const singles = characters.filter((each) => !crowds.some((crowd) => crowd.includes(each)));
  const areSmall = singles.length > CROWD && !singles.some(isWhole);
  const Card = areSmall ? Extra : CharacterCard;
  return (
    <>
      <h2 className="pane-title line">{title}</h2>
      {crowds.map((members) => (
        <Crowd key={stemOf(members[0])} members={members} />
      ))}
      {singles.length > 0 && (
        <div className={classes('cards', areSmall && 'crowd')}>
          {singles.map((character) => (
            <Card key={character.id} character={character} />
          ))}
        </div>
      )}
    </>
  );
}

/** Everyone in sight but this player's own heroes, who have a pane to themselves. */
export function Party() {
  const { state, isGm, canAct } = useTable();
  const own = useOwnHeroes();
  const others = Object.values(state.characters).filter((character) => !own.includes(character));
  return (
    <>
      <Scene />
      <Presence />
      <Cards title="In the scene" characters={others.filter(({ kind }) => kind === 'npc')} />
      <Cards title="Heroes" characters={others.filter(({ kind }) => kind === 'hero')} />
      {!others.length && (
        <Empty title="No one else is here yet">
          {isGm
            ? 'Invite your players to make their heroes, or make one for them.'
            : 'Heroes and creatures appear here as they join the story.'}
        </Empty>
      )}
      {isGm && canAct && <NewHero />}
    </>
  );
}

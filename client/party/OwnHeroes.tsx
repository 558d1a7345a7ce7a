import { listed } from '../../shared/english.ts';
import { carriedWeapons } from '../../shared/game/core/gear.ts';
import { isWhole, type WholeView } from '../../shared/game/view/types.ts';
import { powersOf } from '../casting/powers.ts';
import { CharacterCard } from '../character/CharacterCard.tsx';
import { rolesLine } from '../character/rolesLine.ts';
import { useTable } from '../table/context.ts';
import { seatOf } from '../table/names.ts';
import { useCommand } from '../table/useCommand.tsx';
import { Button } from '../ui/Button.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Empty, RefusalNotice } from '../ui/Notice.tsx';
import { NewHero } from './NewHero.tsx';
import { useOwnHeroes } from './ownHeroes.ts';

export function OwnHeroes() {
  const { canAct } = useTable();
  const heroes = useOwnHeroes();
  if (!heroes.length && !canAct)
    return <Empty title="No hero yet">You had none at this point of the story.</Empty>;
  if (!heroes.length) {
    return (
      <>
        <h2 className="pane-title">Choose your hero</h2>
        <HeroChoice />
      </>
    );
  }
  return (
    <>
      <h2 className="visually-hidden">Your heroes</h2>
      {heroes.map((hero) => (
        <CharacterCard key={hero.id} character={hero} />
      ))}
      {canAct && (
        <Disclosure key={heroes.length} summary="Play another hero">
          <HeroChoice />
        </Disclosure>
      )}
    </>
  );
}

function HeroChoice() {
  const { state } = useTable();
  const free = Object.values(state.characters)
    .filter(isWhole)
    .filter(({ id, kind }) => kind === 'hero' && !seatOf(state, id));
  return (
    <>
      {free.map((hero) => (
        <FreeHero key={hero.id} hero={hero} />
      ))}
      {!free.length && (
        <Empty title="No hero is free">Take a ready-made one, make your own, or load one from a file.</Empty>
      )}
      <NewHero />
    </>
  );
}

function FreeHero({ hero }: { hero: WholeView }) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  return (
    <div className="free-hero panel">
      <div>
        <h3>{hero.name}</h3>
        <p className="hint">{rolesLine(hero)}</p>
      </div>
      <Button
        variant="primary"
        aria-label={`Play ${hero.name}`}
        pending={pending}
        onClick={() => void send({ type: 'ClaimCharacter', characterId: hero.id })}
      >
        Play
      </Button>
      <p className="story">
        {listed([...powersOf(state, hero), ...carriedWeapons(hero.sheet)].map(({ name }) => name))}
      </p>
      <RefusalNotice message={refusal} />
    </div>
  );
}

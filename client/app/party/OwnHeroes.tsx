import { listed } from '../../../shared/english.ts';
import { carriedWeapons, isWhole, type TableView, type WholeView } from '../../../shared/game/client.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { gathered } from '../../game/common/grouping.ts';
import { isSteered } from '../../game/common/mounted.ts';
import { useOwnHeroes } from '../../game/common/ownHeroes.ts';
import { isActing } from '../../game/common/waiting.ts';
import { powersOf } from '../../game/powers/casting.ts';
import { rolesLine } from '../../game/common/sheet/summaries.ts';
import { seatOf, useCommand, useKindOf, useTable } from '../../table/index.ts';
import { Button, Disclosure, Empty, lazyPart, Part, RefusalNotice } from '../../ui/index.ts';
import { CharacterCard } from '../card/CharacterCard.tsx';
import { NewHero } from './NewHero.tsx';

const Controlled = lazyPart(async () => (await import('./Controlled.tsx')).Controlled);

/** Those whom a player's heroes control. A group has one card, for whichever of it is first. */
function controlledBy({ characters, turn }: TableView, heroIds: string[]) {
  const held = Object.values(characters).filter(
    ({ id, control, conscious }) =>
      conscious && !heroIds.includes(id) && heroIds.includes(control?.controllerId ?? ''),
  );
  const placeOf = (id: string) => turn?.places.find((ids) => ids.includes(id)) ?? id;
  return gathered(held, ({ id, leaderId }) => (leaderId === undefined ? placeOf(id) : id)).map(
    ([first]) => first,
  );
}

export function OwnHeroes() {
  const { state, canAct } = useTable();
  const heroes = useOwnHeroes();
  const kindOf = useKindOf();
  if (!heroes.length && !canAct)
    return <Empty title="No hero yet">You had none at this point of the story.</Empty>;
  if (!heroes.length) {
    return (
      <>
        <h2 className="pane-title line">Choose your hero</h2>
        <HeroChoice />
      </>
    );
  }
  const controlled = canAct
    ? controlledBy(
        state,
        heroes.map(({ id }) => id),
      )
    : [];
  const cardsOf = (isDue: boolean) =>
    controlled.map(
      (each) =>
        each.control &&
        (isActing(state, each.id) && !isSteered(state, each)) === isDue && (
          <Part key={each.id} loading={null}>
            {kindOf(each) ? (
              <CharacterCard character={each} />
            ) : (
              <Controlled character={each} control={each.control} />
            )}
          </Part>
        ),
    );
  return (
    <>
      <h2 className="visually-hidden">Your heroes</h2>
      {cardsOf(true)}
      {heroes.map((hero) => (
        <CharacterCard key={hero.id} character={hero} />
      ))}
      {cardsOf(false)}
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
  const kindOf = useKindOf();
  const free = Object.values(state.characters)
    .filter(isWhole)
    .filter((each) => each.kind === 'hero' && !seatOf(state, each.id) && !kindOf(each));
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
      <div className="line">
        <Portrait character={hero} characters={state.characters} />
        <div>
          <h3 className="title">{hero.name}</h3>
          <p className="hint">{rolesLine(hero)}</p>
        </div>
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

import { isWhole, powerName, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { whyHelpless } from '../../game/common/helpless.ts';
import { DamageTrack, FatigueTrack } from '../../game/common/tracks.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { StandIn, useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';

/** Two lines of plates. */
const MOST_HEROES = 12;

/** What the tracks do not show: a power being cast, conditions, and the powers that are theirs or on them. */
function upon({ effects, homemade }: TableView, hero: CharacterView): string[] {
  const casting = isWhole(hero) && hero.casting;
  const powers = Object.values(effects).filter(
    ({ on, casterId }) => casterId === hero.id || on.includes(hero.id),
  );
  return [
    ...new Set([
      ...(casting ? [`Casting ${powerName(homemade, casting.power)}`] : []),
      ...hero.conditions.map(({ name }) => name),
      ...powers.map((each) => (each.casterId === hero.id ? each.powerName : `Under ${each.powerName}`)),
    ]),
  ];
}

function Plate({ hero }: { hero: CharacterView }) {
  const { state } = useTable();
  const helpless = hero.damage.dying > 0 && !hero.dead ? 'Dying' : whyHelpless(hero);
  return (
    <li
      className={classes('overlay-plate line', !hero.conscious && 'fallen')}
      aria-current={isActing(state, hero.id) || undefined}
    >
      <Portrait character={hero} characters={state.characters} size="large" />
      <div className="grow">
        <h2 className="cut-short">{hero.name}</h2>
        <StandIn name="Plate" of={hero} character={hero}>
          <div className="line">
            <DamageTrack damage={hero.damage} compact />
            {state.settings.fatigue === 'track' && <FatigueTrack fatigue={hero.fatigue} compact />}
          </div>
          <p className="overlay-troubles cut-short">{helpless ?? upon(state, hero).join(' · ')}</p>
        </StandIn>
      </div>
    </li>
  );
}

export function PartySource() {
  const { characters } = useTable().state;
  const all = Object.values(characters).filter(({ kind }) => kind === 'hero');
  // In a large party, the dead give up their places first.
  const heroes = all.length > MOST_HEROES ? all.filter(({ dead }) => !dead) : all;
  const shown = heroes.length > MOST_HEROES ? heroes.slice(0, MOST_HEROES - 1) : heroes;
  return (
    <ul className="overlay-party" aria-label="Party">
      {shown.map((hero) => (
        <Plate key={hero.id} hero={hero} />
      ))}
      {heroes.length > shown.length && (
        <li className="overlay-label">and {heroes.length - shown.length} more</li>
      )}
    </ul>
  );
}

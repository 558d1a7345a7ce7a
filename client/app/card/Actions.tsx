import { firstRoleOf, type WholeView } from '../../../shared/game/client.ts';
import { WeaponTiles } from '../../game/attacks/WeaponTiles.tsx';
import { useActor } from '../../game/common/controls/useActor.ts';
import { OfferButtons } from '../../game/common/controls/useOffers.tsx';
import { isInFight } from '../../game/common/waiting.ts';
import { TraitTexts, TraitTiles } from '../../game/feats/Traits.tsx';
import { TechniqueTiles } from '../../game/ki/TechniqueTiles.tsx';
import { PowerTiles } from '../../game/powers/PowerTiles.tsx';
import { SkillButtons } from '../../game/rolls/SkillButtons.tsx';
import { JoinFight } from '../../game/turns/JoinFight.tsx';
import { SendRefusal, useTable } from '../../table/index.ts';
import { Menu } from '../../ui/index.ts';

const SECTIONS = { powers: PowerTiles, weapons: WeaponTiles, skills: SkillButtons };

/** What a character does most comes first. In a fight, an expert too reaches for a weapon. */
function sectionsOf({ sheet }: WholeView, isFighting: boolean): (keyof typeof SECTIONS)[] {
  const role = firstRoleOf(sheet);
  if (role === 'adept') return ['powers', 'weapons', 'skills'];
  return role === 'expert' && !isFighting ? ['skills', 'weapons', 'powers'] : ['weapons', 'powers', 'skills'];
}

/** All that a character can set out to do. */
export function Actions({ character }: { character: WholeView }) {
  const { state } = useTable();
  const { combat } = state;
  const actor = useActor(character);
  const { all } = actor.offers;
  const remedies = all('remedies');
  const isFighting = isInFight(state, character.id);
  const [first, ...others] = sectionsOf(character, isFighting).map((name) => {
    const Section = SECTIONS[name];
    return <Section key={name} actor={actor} />;
  });
  return (
    <>
      {combat && !isFighting && !character.dead && <JoinFight characterId={character.id} />}
      {remedies.length > 0 && (
        <div className="row card-actions">
          <OfferButtons choices={remedies} />
        </div>
      )}
      {first}
      <TraitTiles character={character} open={actor.open} />
      <TechniqueTiles actor={actor} />
      <SendRefusal sender={actor.sender} />
      <div className="row card-actions">
        <OfferButtons choices={all('actions')} />
        <Menu small icon="more" label="More actions" items={all('moreActions')}>
          More actions
        </Menu>
      </div>
      {others}
      <TraitTexts sheet={character.sheet} />
      <div className="row card-actions">
        <OfferButtons choices={all('sheet')} />
      </div>
    </>
  );
}

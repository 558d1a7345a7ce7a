import { capitalise, listed, signed } from '../../../shared/english.ts';
import {
  conditionRules,
  creatureTraitsOf,
  specialAttacksOf,
  type Sheet,
  type SpecialAttack,
  type WholeView,
} from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { Disclosure } from '../../ui/index.ts';
import type { Actor } from '../common/controls/useActor.ts';
import { whyHelpless } from '../common/helpless.ts';
import { obviousFoe } from '../common/targets.ts';
import { Tile } from '../common/Tile.tsx';

/** "+12 damage · Reflex 21 halves" */
const describeSpecial = ({ damage, gives, save }: SpecialAttack) =>
  [
    damage && `${signed(damage.bonus)} damage`,
    gives && conditionRules(gives.condition).name,
    save && `${capitalise(save.kind)} ${save.difficulty}${save.halves ? ' halves' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ');

interface TraitTilesProps extends Pick<Actor, 'open'> {
  character: WholeView;
  title?: string;
}

/** A tile for each of a creature's traits that is an attack. */
export function TraitTiles({ character, title = 'Special attacks', open }: TraitTilesProps) {
  const { state } = useTable();
  const specials = specialAttacksOf(character.sheet);
  if (specials.length === 0) return null;

  const held = character.conditions.find(({ isHolder }) => isHolder)?.sourceId;
  return (
    <div className="stack tight" role="group" aria-label={title}>
      <span className="eyebrow">{title}</span>
      <div className="tiles">
        {specials.map(({ id, name, attack }) => {
          const characterId = attack.isOnSelf
            ? character.id
            : ((attack.needsHold ? held : undefined) ?? obviousFoe(state, character.id));
          const targets = characterId ? [{ characterId }] : [];
          return (
            <Tile
              key={id}
              verb="Use"
              name={name}
              detail={describeSpecial(attack)}
              obstacle={whyHelpless(character)}
              onClick={() => open({ type: 'UseTrait', characterId: character.id, trait: id, targets })}
            />
          );
        })}
      </div>
    </div>
  );
}

export function TraitTexts({ sheet }: { sheet: Sheet }) {
  const traits = creatureTraitsOf(sheet);
  return (
    traits.length > 0 && (
      <Disclosure summary={`Traits: ${listed(traits.map(({ name }) => name))}`}>
        {traits.map(({ name, text }, index) => (
          <p key={index} className="hint">
            <b>{name}.</b> {text}
          </p>
        ))}
      </Disclosure>
    )
  );
}

import { Button } from '../../ui/index.ts';
import type { Actor } from '../common/controls/useActor.ts';
import { whyHelpless } from '../common/helpless.ts';
import { Tile } from '../common/Tile.tsx';

export function TechniqueTiles({ actor: { character, open } }: { actor: Actor }) {
  const { id: characterId, techniques, restrike, ki } = character;
  if (!techniques.length) return null;

  return (
    <div className="stack tight" role="group" aria-label="Techniques">
      <span className="eyebrow">Techniques</span>
      <div className="tiles">
        {techniques.map(({ id, name, damage, cost }) => (
          <Tile
            key={id}
            verb="Use"
            name={name}
            detail={`${damage || 'No damage'} · ${cost} Ki`}
            obstacle={whyHelpless(character) ?? (cost > ki.current ? `Needs ${cost} Ki` : undefined)}
            onClick={() => open({ type: 'UseTechnique', characterId, techniqueId: id })}
          />
        ))}
      </div>
      {restrike && (
        <Button
          icon="repeat"
          onClick={() => open({ type: 'UseTechnique', characterId, techniqueId: restrike, again: true })}
        >
          Strike again, for half the Ki
        </Button>
      )}
    </div>
  );
}

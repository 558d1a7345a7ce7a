import type { CharacterView, TableView } from '../../connection/index.ts';
import { isActing } from '../../game/common/waiting.ts';
import { useKindOf } from '../../table/index.ts';
import { Badge } from '../../ui/index.ts';

/** The badges that a card, a row of the desk and a plate of the overlay all wear. */
export function StatusBadges({ character, state }: { character: CharacterView; state: TableView }) {
  const { id, conscious, dead, damage } = character;
  const isCreature = !useKindOf()(character);
  return (
    <>
      {isActing(state, id) && (
        <Badge tone="gold" icon="play">
          Acting
        </Badge>
      )}
      {!conscious && isCreature && (
        <Badge tone="red" icon="warning">
          {dead ? 'Dead' : damage.dying ? 'Dying' : 'Unconscious'}
        </Badge>
      )}
      {state.hidden.includes(id) && (
        <Badge tone="blue" icon="hidden">
          Hidden
        </Badge>
      )}
    </>
  );
}

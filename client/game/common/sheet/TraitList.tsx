import { creatureTraitsOf, listedTrait, type Sheet } from '../../../../shared/game/client.ts';

const isJudged = (id: string) => listedTrait(id)?.gmJudges ?? !listedTrait(id);

export function TraitList({ sheet }: { sheet: Sheet }) {
  if (!sheet.traits?.length) return null;
  return (
    <ul className="stack tight" aria-label="Traits">
      {creatureTraitsOf(sheet).map(({ id, name, text }, index) => (
        <li key={index} className="hint">
          <b>{name}.</b> {text} {isJudged(id) && <i>The GM judges this.</i>}
        </li>
      ))}
    </ul>
  );
}

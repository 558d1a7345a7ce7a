import { atRest, carriedWeapons, featName, powerName, type Sheet } from '../../../../shared/game/client.ts';
import { describeWeapon } from '../arms.ts';
import { NameLists, Totals } from '../sheet/StatBlock.tsx';
import { TraitList } from '../sheet/TraitList.tsx';
import { guardTotals, skillTotals } from '../totals.ts';

function countedFeats({ feats = [] }: Sheet): string[] {
  return [...new Set(feats)].map((feat) => {
    const times = feats.filter((each) => each === feat).length;
    return times > 1 ? `${featName(feat)} ×${times}` : featName(feat);
  });
}

/** What a GM wants to know of an NPC before adding it. */
export function ShelfCard({ sheet }: { sheet: Sheet }) {
  const character = atRest(sheet);
  const lists = {
    Skills: skillTotals(character).map(({ name, value }) => `${name}\u00a0${value}`),
    Powers: (sheet.powers ?? []).map(({ power }) => powerName([], power)),
    Feats: countedFeats(sheet),
  };
  return (
    <section className="stack tight" aria-label="Its numbers">
      <Totals label="Defenses" className="strip" totals={guardTotals(character)} />
      {carriedWeapons(sheet).map((weapon) => (
        <p key={weapon.id} className="hint">
          <b>{weapon.name}:</b> {describeWeapon(character, weapon)}
        </p>
      ))}
      <NameLists lists={lists} />
      <TraitList sheet={sheet} />
    </section>
  );
}

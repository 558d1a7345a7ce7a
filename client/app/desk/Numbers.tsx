import { signed } from '../../../shared/english.ts';
import { bonusPartsOf, defenseAgainst, sum, type WholeView } from '../../../shared/game/client.ts';

export const NUMBER_NAMES = ['Defense', 'Tough', 'Notice', 'Conv'];

/** What a GM looks up most, as it stands just now. */
export function Numbers({ character }: { character: WholeView }) {
  const defenses = (['melee', 'ranged'] as const).map((reach) =>
    sum(defenseAgainst(character, { reach }).against),
  );
  const numbers = [
    { title: 'Defense in melee, and then at range if that differs', value: [...new Set(defenses)].join('/') },
    { title: 'Toughness', value: signed(sum(bonusPartsOf(character, 'toughness'))) },
    { title: 'Notice', value: signed(sum(bonusPartsOf(character, 'notice'))) },
    { title: 'Conviction', value: character.sheet.minion ? undefined : character.conviction.current },
  ];
  return (
    <dl className="roster-numbers">
      {numbers.map(
        ({ title, value }, index) =>
          value !== undefined && (
            <div key={title} title={title}>
              <dt>{NUMBER_NAMES[index]}</dt> <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

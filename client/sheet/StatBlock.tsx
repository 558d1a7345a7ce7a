import { capitalise, signed } from '../../shared/english.ts';
import {
  abilityOf,
  attackOf,
  castingNumbers,
  concentrationParts,
  damageOf,
  defenseOf,
  initiativeOf,
  kiSkillOf,
  levelOf,
  maxConvictionOf,
  saveOf,
} from '../../shared/game/core/numbers.ts';
import { sum } from '../../shared/game/core/roll.ts';
import type { Sheet } from '../../shared/game/core/sheet.ts';
import { ABILITIES, SAVES } from '../../shared/game/core/terms.ts';
import './StatBlock.css';

type Stat = [name: string, value: string | number];

function statsOf(sheet: Sheet): Stat[][] {
  const casting = castingNumbers(sheet, 0);
  const casts = casting.powerRanks > 0;
  return [
    ABILITIES.map((ability) => [capitalise(ability), signed(abilityOf(sheet, ability))]),
    [
      ['Attack', signed(attackOf(sheet))],
      ['Defense', defenseOf(sheet)],
      ['Damage', signed(damageOf(sheet))],
      ['Initiative', signed(initiativeOf(sheet))],
      ...SAVES.map((save): Stat => [capitalise(save), signed(saveOf(sheet, save))]),
    ],
    [
      ['Level', levelOf(sheet)],
      ['Power ranks', casting.powerRanks],
      ['Power bonus', casts ? signed(casting.powerBonus) : 'none'],
      ['Save Difficulty', casts ? casting.saveDifficulty : 'none'],
      ['Resilience', signed(casting.resilienceBonus)],
      ['Concentration', signed(sum(concentrationParts(sheet)))],
      ['Conviction', maxConvictionOf(sheet)],
      ['Ki skill', `${kiSkillOf(sheet)}%`],
    ],
  ];
}

/** All that the rules work out from a sheet. */
export function StatBlock({ sheet }: { sheet: Sheet }) {
  return (
    <div className="stat-block">
      {statsOf(sheet).map((stats, index) => (
        <dl key={index}>
          {stats.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ))}
    </div>
  );
}

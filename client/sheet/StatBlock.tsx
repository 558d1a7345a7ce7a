import { capitalise, signed } from '../../shared/english.ts';
import * as numbers from '../../shared/rules/characters/numbers.ts';
import type { Sheet } from '../../shared/rules/characters/sheet.ts';
import { ABILITIES, SAVES } from '../../shared/rules/characters/terms.ts';
import { sum } from '../../shared/rules/dice/roll.ts';
import { kiSkillOf } from '../../shared/rules/ki/tries.ts';
import './StatBlock.css';

type Stat = [name: string, value: string | number];

function statsOf(sheet: Sheet): Stat[][] {
  const casting = numbers.castingNumbers(sheet, 0);
  const casts = casting.powerRanks > 0;
  return [
    ABILITIES.map((ability) => [capitalise(ability), signed(numbers.abilityOf(sheet, ability))]),
    [
      ['Attack', signed(numbers.attackOf(sheet))],
      ['Defense', numbers.defenseOf(sheet)],
      ['Damage', signed(numbers.damageOf(sheet))],
      ['Initiative', signed(numbers.initiativeOf(sheet))],
      ...SAVES.map((save): Stat => [capitalise(save), signed(numbers.saveOf(sheet, save))]),
    ],
    [
      ['Level', numbers.levelOf(sheet)],
      ['Power ranks', casting.powerRanks],
      ['Power bonus', casts ? signed(casting.powerBonus) : 'none'],
      ['Save Difficulty', casts ? casting.saveDifficulty : 'none'],
      ['Resilience', signed(casting.resilienceBonus)],
      ['Concentration', signed(sum(numbers.concentrationParts(sheet)))],
      ['Conviction', numbers.maxConvictionOf(sheet)],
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

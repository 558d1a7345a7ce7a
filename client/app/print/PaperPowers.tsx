import { capitalise, counted, signed, spaced } from '../../../shared/english.ts';
import {
  FAMILIARITIES,
  familiarityDifficulty,
  hasFeat,
  philosophyOf,
  powerBonusParts,
  ranksIn,
  saveDifficultyParts,
  sheetNow,
  sum,
  type PowerRules,
  type Roller,
} from '../../../shared/game/client.ts';
import { traitsOf } from '../../game/powers/casting.ts';
import { describeOutcome } from '../../game/powers/Uses.tsx';
import { Section } from './parts.tsx';

/** What is to be rolled, where its text does not say, and what each result gives. */
const describeRolls = ({ text = '', check, familiarity, attack, strain, table = [] }: Partial<PowerRules>) =>
  [
    typeof check === 'number' &&
      !text.includes('Difficulty') &&
      `Difficulty ${check}${familiarity ? ' + familiarity' : ''}.`,
    attack && !text.includes('attack') && `${capitalise(attack)} attack.`,
    strain !== undefined && `Resilience is against ${strain} + half the working ranks.`,
    ...table.map((row) => `(${row.from > 0 ? `${row.from}+` : 'Any'})\u00a0${row.text}.`),
  ]
    .filter(Boolean)
    .join(' ');

const FAMILIARITY = FAMILIARITIES.map(
  (each) => `${spaced(each)} ${signed(familiarityDifficulty(each))}`,
).join(', ');

function Power({ caster, power, isHomemade }: { caster: Roller; power: PowerRules; isHomemade: boolean }) {
  const ranks = ranksIn(caster, power.id);
  const bonus = signed(sum(powerBonusParts(sheetNow(caster), ranks)));
  const difficulty = sum(saveDifficultyParts(sheetNow(caster), ranks));
  return (
    <div className="paper-power">
      <p>
        <b>{power.name}</b> {counted(ranks, 'rank')}, check <b>{bonus}</b>, save <b>{difficulty}</b>
      </p>
      <p>
        <i>{traitsOf(power).join(' · ')}.</i> {power.text} {isHomemade && describeOutcome(power)}{' '}
        {describeRolls(power)}
      </p>
      {power.uses
        ?.filter(({ needsFeat }) => !needsFeat || hasFeat(caster, needsFeat))
        .map((use) => {
          // A use lists only what it changes.
          const traits = traitsOf({ ...power, ...use }).filter((trait) => !traitsOf(power).includes(trait));
          return (
            <p key={use.id} className="paper-use">
              <b>{use.name}.</b> {traits.length > 0 && <i>{traits.join(' · ')}.</i>} {use.text}{' '}
              {describeRolls(use)}
            </p>
          );
        })}
    </div>
  );
}

interface PaperPowersProps {
  caster: Roller;
  powers: PowerRules[];
  homemade: readonly { id: string }[];
}

export function PaperPowers({ caster, powers, homemade }: PaperPowersProps) {
  if (powers.length === 0) return null;
  return (
    <Section title="Powers">
      <p>
        A fatiguing power first needs Resilience against 15. Every two ranks that you put on that give it +1,
        and take 2 off the check and 1 off the save Difficulty. {philosophyOf(caster.sheet)?.text}
      </p>
      {powers.some(({ familiarity }) => familiarity) && <p>Familiarity: {FAMILIARITY}.</p>}
      {powers.map((power) => (
        <Power
          key={power.id}
          caster={caster}
          power={power}
          isHomemade={homemade.some(({ id }) => id === power.id)}
        />
      ))}
    </Section>
  );
}

import { capitalise, signed } from '../../../shared/english.ts';
import {
  ABILITIES,
  abilityOf,
  atRest,
  isAbilityLoss,
  pointsLost,
  sheetNow,
  bonusPartsOf,
  checkName,
  CONVICTION_USES,
  creatureTraitsOf,
  featName,
  firstRoleOf,
  isTrained,
  mayTry,
  readFeat,
  sum,
  weaponsOf,
  type Roller,
  type Sheet,
  type WholeView,
} from '../../../shared/game/client.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { describeWeapon } from '../../game/common/arms.ts';
import { countedFeats, describeCraft, gearOf, rolesLine } from '../../game/common/sheet/summaries.ts';
import { fightingTotals, guardTotals, otherTotals } from '../../game/common/totals.ts';
import { CORE, USES } from '../../game/conviction/spending.ts';
import { describeTechnique } from '../../game/ki/describeTechnique.ts';
import { powersOf } from '../../game/powers/casting.ts';
import { seatOf, skillChoices, useTable } from '../../table/index.ts';
import { PaperItems } from './PaperItems.tsx';
import { PaperPowers } from './PaperPowers.tsx';
import { PaperTracks } from './PaperTracks.tsx';
import { Figures, Items, Section, type Item } from './parts.tsx';
import './PaperSheet.css';

/** The rest of a card's totals stand beside the weapons, powers and boxes that they belong to. */
const FIGURES = ['Attack', 'Maneuver', 'Initiative', 'Speed', 'Resilience', 'Wealth', 'Ki skill'];

function convictionUses(sheet: Sheet): Item[] {
  const role = firstRoleOf(sheet);
  // What follows the first sentence is about the screen.
  const core =
    sheet.coreTrait && role === 'generalist'
      ? `Your next ${checkName(sheet.coreTrait)} roll is a 20.`
      : role && CORE[role].replace(/\. .*/, '.');
  return [
    ['Re-roll', 'A second d20 of 10 or less gains 10, and the better stands.'],
    ...CONVICTION_USES.flatMap((use): Item[] => {
      const [name, text = core] = USES[use];
      return use !== 'other' && text ? [[name, text]] : [];
    }),
  ];
}

function Skills({ character }: { character: Roller }) {
  const skills = skillChoices(character.sheet).filter((skill) => mayTry(character, skill));
  return (
    <Section title="Skills" hint="Trained ones are bold">
      <dl className="paper-skills">
        {skills.map((skill) => (
          <div key={skill} className={isTrained(character, skill) ? 'trained' : undefined}>
            <dt>{checkName(skill)}</dt>
            <dd>{signed(sum(bonusPartsOf(character, skill)))}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

/** All that it takes to play a character on paper. Its totals leave out wounds and conditions, which will pass, but count lost ability points. */
export function PaperSheet({ character }: { character: WholeView }) {
  const { state } = useTable();
  const { id, name, sheet, techniques, portrait } = character;
  const rested = { ...atRest(sheet), conditions: character.conditions.filter(isAbilityLoss) };
  const abilities = ABILITIES.map((each) => ({
    name: capitalise(each),
    value:
      signed(abilityOf(sheetNow(rested), each)) +
      (pointsLost(rested, each) ? ` of ${signed(abilityOf(sheet, each))}` : ''),
  }));
  const figures = [...fightingTotals(rested), ...otherTotals(rested)];
  const about = {
    Gear: gearOf(sheet).join(', '),
    Virtue: sheet.virtue,
    Vice: sheet.vice,
    Notes: sheet.notes,
  };

  return (
    <div className="paper">
      <div className="paper-head">
        {portrait && <Portrait character={character} characters={state.characters} size="large" />}
        <div>
          <h3>{name}</h3>
          <p>{[rolesLine(character), seatOf(state, id)?.name, state.name].filter(Boolean).join(' · ')}</p>
        </div>
        <Figures totals={abilities} />
      </div>
      <Figures
        totals={[
          ...guardTotals(rested),
          ...FIGURES.flatMap((each) => figures.find(({ name }) => name === each) ?? []),
        ]}
      />
      <PaperTracks character={character} />
      <div className="paper-columns">
        <Items
          title="Weapons"
          hint="A natural 20 hits, and a 1 misses"
          items={weaponsOf(rested).map((weapon) => [
            weapon.name,
            `${describeWeapon(rested, weapon)}. A critical adds ${weapon.critical}. ${describeCraft(weapon).replace(/.$/, '$&.')} ${weapon.text ?? ''}`,
          ])}
        />
        <Items title="Ki techniques" items={techniques.map((each) => [each.name, describeTechnique(each)])} />
        <Skills character={rested} />
        <Items
          title="Feats and traits"
          hint="Their steady bonuses are in the totals"
          items={[
            ...countedFeats(sheet).map(([written, times]): Item => [
              `${featName(written)}${times > 1 ? ` ×${times}` : ''}`,
              readFeat(written)?.feat.text,
            ]),
            ...creatureTraitsOf(sheet).map((trait): Item => [trait.name, trait.text]),
          ]}
        />
        <PaperPowers caster={rested} powers={powersOf(state, character)} homemade={state.homemade} />
        <PaperItems sheet={sheetNow(rested)} />
        <Items title="Spending Conviction" hint="One point a round" items={convictionUses(sheet)} />
        <Items title="Gear and notes" items={Object.entries(about).filter(([, text]) => text)} />
      </div>
    </div>
  );
}

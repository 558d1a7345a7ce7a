import { readFeat } from '../../content/feats/find-feat.ts';
import { SKILLS } from '../../content/heroes/skill-list.ts';
import { levelOf, type Sheet } from '../../model/sheet.ts';
import { ABILITIES, SKILL_IDS, type HeroRole } from '../../model/terms.ts';
import {
  ABILITY_LEVELS,
  budgetsOf,
  givenFeats,
  givenSkills,
  mostRanksAt,
  problemsWith,
  ranksBefore,
} from '../../rules/sheets/making.ts';
import { OWN_WEAPON, ROLE_PLANS, STYLE_PLANS, type VillainStyle } from './villain-plans.ts';

export const MOST_VILLAIN_LEVELS = 20;

/** They stack without end, and so use up whatever is left. */
const SPARE_FEATS = ['dodge-focus', 'parry-focus'];
const PLAIN_SKILLS = SKILL_IDS.filter((id) => !SKILLS[id].specialties);

function unspent(sheet: Sheet, what: keyof ReturnType<typeof budgetsOf>): number {
  const { of, spent } = budgetsOf(sheet)[what];
  return of - spent;
}

const ifLegal = (next: Sheet, sheet: Sheet) => (problemsWith(next).length === 0 ? next : sheet);

function withAbilities(sheet: Sheet, role: HeroRole): Sheet {
  const { abilities, raises } = ROLE_PLANS[role];
  const { keyAbility = 'wis' } = sheet;
  const scores = Object.fromEntries(
    ABILITIES.map((each) => [
      each,
      (abilities[each] ?? 0) + (each === keyAbility ? (abilities.key ?? 0) : 0),
    ]),
  );
  const raised = raises === 'key' ? keyAbility : raises;
  const rise = unspent({ ...sheet, abilities: scores }, 'abilities');
  return { ...sheet, abilities: { ...scores, [raised]: (scores[raised] ?? 0) + rise } };
}

const withPowers = (start: Sheet, wishes: string[], most: number) =>
  wishes.reduce((sheet, power) => {
    const { powers = [] } = sheet;
    return powers.length < most ? ifLegal({ ...sheet, powers: [...powers, { power }] }, sheet) : sheet;
  }, start);

function withFeats(start: Sheet, wishes: string[]): Sheet {
  const wished = wishes.reduce((sheet, feat) => {
    const { feats = [] } = sheet;
    const isWasted = feats.includes(feat) && !readFeat(feat)?.feat.stacks;
    return isWasted ? sheet : ifLegal({ ...sheet, feats: [...feats, feat] }, sheet);
  }, start);
  const spare = Array.from(
    { length: unspent(wished, 'feats') },
    (_, index) => SPARE_FEATS[index % SPARE_FEATS.length] ?? [],
  );
  return { ...wished, feats: [...(wished.feats ?? []), ...spare.flat()] };
}

/** `unearned` is what a raised Int would have given at earlier levels (H8). */
const withSkills = (start: Sheet, wishes: string[], unearned: number) =>
  wishes.reduce((sheet, skill): Sheet => {
    const ranks = Math.min(
      mostRanksAt(levelOf(sheet)),
      (sheet.skills?.[skill] ?? 0) + unspent(sheet, 'skills') - unearned,
    );
    return ranks > 0 ? { ...sheet, skills: { ...sheet.skills, [skill]: ranks } } : sheet;
  }, start);

/** E4: a whole sheet that keeps the rules for making a hero (H7, H8), with nothing left to spend. */
export function quickVillain(role: HeroRole, level: number, style: VillainStyle): Sheet {
  const [ofRole, ofStyle] = [ROLE_PLANS[role], STYLE_PLANS[style]];
  const { philosophy, weapons } = ofStyle;
  const armour = role === 'warrior' ? ofStyle.armour : undefined;
  const bare: Sheet = {
    name: ofStyle.names[role],
    kind: 'npc',
    levels: { [role]: level },
    ...ofStyle.sheet,
    ...(philosophy && ofRole.powerShare > 0 && { philosophy }),
    ...(armour && { armour }),
    weapons: weapons.map((weapon) => ({ weapon })),
  };
  const training = [...givenFeats(bare), ...ofStyle.feats, ...(armour ? ['armour-training'] : [])];
  const trained = withAbilities({ ...bare, feats: [...new Set(training)], skills: givenSkills(bare) }, role);
  const caster = withPowers(
    trained,
    ofStyle.powers,
    Math.ceil(ofRole.powerShare * unspent(trained, 'feats')),
  );
  const feats = ofRole.feats.map((feat) => feat.replace(OWN_WEAPON, weapons[0]));
  const raisesInt = ofRole.raises === 'key' && ofStyle.sheet.keyAbility === 'int';
  const unearned = ABILITY_LEVELS.filter((each) => raisesInt && each <= level).reduce(
    (ranks, each) => ranks + ranksBefore(each),
    0,
  );
  return withSkills(
    withFeats(caster, feats),
    [...ofRole.skills, ...ofStyle.skills, ...PLAIN_SKILLS],
    unearned,
  );
}

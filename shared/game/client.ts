// All of the game that the screens use.
export {
  ACTION_LIST,
  GROUP_ACTIONS,
  PLAIN_ACTIONS,
  STANCES,
  type PlainAction,
} from './content/actions/action-list.ts';
export { CIRCUMSTANCES } from './content/conditions/circumstances.ts';
export { conditionRules, hasCondition } from './content/find-condition.ts';
export { READY_MADE } from './content/conditions/condition-list.ts';
export { BESTIARY } from './content/creatures/creature-list.ts';
export { CREATURE_TRAITS } from './content/creatures/creature-trait-list.ts';
export type { SpecialAttack, TraitTerms } from './content/creatures/creature-trait.ts';
export { FEATS } from './content/feats/feat-list.ts';
export { ARMOURS, carriedWeapons, isTrainedIn, SHIELDS, weaponFrom } from './content/gear/gear.ts';
export { listedWeapon, UNARMED, WEAPONS, type Weapon } from './content/gear/weapon-list.ts';
export {
  KI_CHART,
  kiCostOf,
  mergeDice,
  rowOf,
  SPECIAL_PRICES,
  TOUCH_BONUS,
  WIDEST_RADIUS,
  writeDice,
  type KiDice,
} from './content/powers/ki-chart.ts';
export { CASTING_FEATS, extraRankParts } from './content/feats/casting-feats.ts';
export {
  elementsOf,
  findPower,
  isAimed,
  listedPower,
  powerAsCast,
  powerName,
} from './content/powers/find-power.ts';
export { isBarred, PHILOSOPHY_RULES, philosophyOf } from './content/heroes/philosophies.ts';
export { POWERS } from './content/powers/power-list.ts';
export { backgroundOf, BACKGROUNDS } from './content/heroes/backgrounds.ts';
export { skillOf, SKILLS } from './content/heroes/skill-list.ts';
export { checkName, PLAIN_CHECKS, ranksInSkill, skillsOf, splitCheck, type Check } from './model/checks.ts';
export { isHampered } from './rules/totals/able.ts';
export { isAlwaysOn, READY_MADE_IDS, type ReadyMade, type Roller } from './model/condition.ts';
export { CAUSES, DISTRACTION_DIFFICULTY } from './model/distraction-causes.ts';
export { includesTarget, targetKey } from './model/effect.ts';
export { FAMILIARITIES, FAMILIARITY_HINTS, familiarityDifficulty } from './model/familiarity.ts';
export type { Feat, FeatChoice } from './content/feats/feat.ts';
export type { Copies } from './model/game.ts';
export type { Design } from './rules/input/ki-schemas.ts';
export type { KiCap, Specials } from './model/character.ts';
export type { CastTarget } from './model/casting.ts';
export { CASTING_TIMES, POWER_TIMES, UPKEEPS, type Power } from './model/power.ts';
export type { PowerRules } from './content/powers/power-rules.ts';
export {
  abilityOf,
  firstRoleOf,
  goodSaveOf,
  kindOf,
  kiSkillOf,
  knownPower,
  levelOf,
  maxConvictionOf,
  maxKiOf,
  mindOf,
  powerRanksOf,
  type CarriedWeapon,
  type Progress,
  type Sheet,
} from './model/sheet.ts';
export { DIE_NAMES, facesOf, parts, sum, type DieName, type Part } from './model/roll.ts';
export {
  BANDS,
  ABILITIES,
  ARMOUR_IDS,
  BACKGROUND_IDS,
  DAMAGE_TYPES,
  HERO_ROLES,
  isSave,
  KEY_ABILITIES,
  MINDS,
  MOST_LEVELS,
  MOST_WEALTH,
  PHILOSOPHIES,
  POWER_SAVES,
  ROLES,
  SAVES,
  SHIELD_IDS,
  SKILL_IDS,
  SUGGESTED_CHARGE,
  WEAPON_CLASSES,
  type HeroRole,
  type ManeuverName,
  type Save,
  type SkillId,
} from './model/terms.ts';
export {
  countMarks,
  DAMAGE_BOXES,
  DAMAGE_LEVELS,
  FATIGUE_STEPS,
  fatiguePenalty,
  MARKS,
  UNMARKED,
  type Edition,
  type FatigueStep,
  type Marks,
} from './model/tracks.ts';
export { HINDRANCE_IDS, HINDRANCES, type Hindrance } from './model/traits.ts';
export type { Switch } from './content/conditions/grants.ts';
export { abridged } from './reports/abridge.ts';
export { withoutSecrets, writeRecap } from './reports/recap-page.ts';
export { sessionDay, sessionName } from './reports/session-names.ts';
export { addends, workedOut } from './rules/wording/roll-wording.ts';
export {
  missingPrerequisite,
  powerBonusParts,
  ranksIn,
  saveDifficultyParts,
} from './rules/totals/casting.ts';
export {
  conditionEnd,
  conditionText,
  MODIFIABLE,
  ownEffects,
  tagName,
} from './rules/wording/condition-wording.ts';
export { CONVICTION_USES, ROLLS_OPEN_FOR, type ConvictionUse } from './rules/play/conviction.ts';
export { creatureTraitsOf, listedTrait, specialAttacksOf } from './content/creatures/find-trait.ts';
export { defenseAgainst, defenseParts } from './rules/totals/defense.ts';
export { isOpenTo, mayLearn, missingForFeat } from './rules/sheets/eligibility.ts';
export {
  featKeys,
  featName,
  featsOf,
  hasFeat,
  listedFeat,
  ranksOf,
  readFeat,
} from './content/feats/find-feat.ts';
export { canDodge, canParry, isHelpless } from './rules/totals/guard.ts';
export { CORE_LABELS, partLabel } from './rules/wording/labels.ts';
export {
  budgetsOf,
  givenFeats,
  givenSkills,
  leftOfLevel,
  mostRanksAt,
  openChoices,
  problemsWith,
  raisesAbility,
  ROLE_TEXTS,
  usualKiPool,
  withLevelIn,
} from './rules/sheets/making.ts';
export {
  holdBetween,
  isHeldCondition,
  MANEUVER_TEXTS,
  maneuverTags,
  OPENERS,
} from './content/actions/maneuver-list.ts';
export { chartNumber, groupOf } from './content/creatures/minion-chart.ts';
export {
  atRest,
  bonusOn,
  conditionWith,
  featTraitsOf,
  hasTrait,
  switchesFor,
} from './rules/totals/modifiers.ts';
export { chosenSwitches, dieOf } from './rules/totals/make-roll.ts';
export { changedSheet, differences, isJottingOnly, mergeEdit } from './rules/sheets/sheet-edits.ts';
export { giftsTo } from './rules/steps/always-on.ts';
export { castTags, rangeOfPower, workingRankParts } from './rules/steps/cast.ts';
export { checkTags } from './rules/steps/checks.ts';
export {
  attackBasis,
  attackParts,
  damageBasis,
  damageParts,
  findWeapon,
  furthestOf,
  mayBeLethal,
  obstacleToWeapon,
  strikeOfTechnique,
  strikeTags,
  strikeWith,
  threatOf,
  weaponsOf,
  type Range,
} from './rules/totals/strikes.ts';
export { stuntBonus } from './rules/totals/stunts.ts';
export { bonusPartsOf, isTrained, mayTry, partsOf, wealthOf } from './rules/totals/basis.ts';
export { wealthLost } from './rules/sheets/wealth.ts';
export type { GameCommand } from './topics/index.ts';
export { minionSheet, MOST_MINION_LEVELS, READY_MINIONS } from './topics/characters/ready-minions.ts';
export { readSheetFile, writeSheetFile, type SheetFile } from './topics/characters/sheet-file.ts';
export { VILLAIN_STYLES, type VillainStyle } from './topics/characters/villain-plans.ts';
export { MOST_VILLAIN_LEVELS, quickVillain } from './topics/characters/villain.ts';
export {
  isWhole,
  type CharacterView,
  type ConditionView,
  type ControlView,
  type EffectView,
  type PlannedRoll,
  type RollsPreview,
  type TechniqueView,
  type WholeView,
} from './view/types.ts';
export type { Command, FeedEntry, StateAt, TableView } from './protocol.ts';
export type { RecapLine, SessionView } from './reports/types.ts';
export * from './model/targets.ts';

import { capitalise, counted, idOf, listed, signed } from '../../../english.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { DAMAGE_TYPES, type Band, type DamageType, type PowerSave } from '../../model/terms.ts';
import { plus, type Trait } from '../../model/traits.ts';
import type { ConditionKey } from '../conditions/condition-list.ts';
import type { Damage, Threat } from '../conditions/outcome.ts';
import type { CreatureTrait, SpecialAttack, TraitTerms } from './creature-trait.ts';
import { HAZARD_TRAITS } from './hazard-traits.ts';

type Text = string | CreatureTrait['text'];

const trait = (name: string, text: Text, rules: Partial<CreatureTrait>): CreatureTrait => ({
  id: idOf(name),
  name,
  text: typeof text === 'string' ? () => text : text,
  ...rules,
});
const granting = (name: string, text: string, ...traits: Trait[]) =>
  trait(name, text, { effects: () => ({ traits }) });
const judged = (name: string, text: Text, asks?: CreatureTrait['asks']) =>
  trait(name, text, { asks, gmJudges: true });

const USUAL_DIFFICULTY = 15;
const DAMAGE = { amount: 'Damage' };
const SAVE = { difficulty: 'Difficulty' };

/** `of` may name several things, with commas between. */
const idsIn = ({ of = '' }: TraitTerms) => of.split(',').map(idOf).filter(Boolean);
const namesIn = (terms: TraitTerms) => listed(idsIn(terms)) || 'nothing yet';
const typeIn = (terms: TraitTerms) => DAMAGE_TYPES.find((type) => idsIn(terms).includes(type));
const bonusIn = ({ amount = 0 }: TraitTerms) => signed(amount);
/** The tags of the weapons that `of` names, or of every attack. */
const attacksIn = (terms: TraitTerms): Tag[] =>
  terms.of ? idsIn(terms).map((id) => `attack:${id}` as const) : ['attack'];

const damage = ({ amount = 0 }: TraitTerms, type?: DamageType): Damage => ({
  bonus: amount,
  lethal: true,
  type,
});
const save = (kind: PowerSave, { difficulty = USUAL_DIFFICULTY }: TraitTerms, halves?: boolean) => ({
  kind,
  difficulty,
  halves,
});
const against = (kind: PowerSave, terms: TraitTerms) => `${capitalise(kind)} ${save(kind, terms).difficulty}`;

/** "Reflex 19 halves +6 fire damage." */
function describe({ save, damage, gives }: Threat): string {
  const harm = damage && [signed(damage.bonus), damage.type, 'damage'].filter(Boolean).join(' ');
  const state =
    gives &&
    `${save ? 'be' : 'are'} ${gives.condition}${gives.rounds ? ` for ${counted(gives.rounds, 'round')}` : ''}`;
  const outcome = listed([harm && `take ${harm}`, state].filter((each) => each !== undefined));
  if (!save) return `They ${outcome}.`;
  return `${capitalise(save.kind)} ${save.difficulty}${save.halves ? ` halves ${harm ?? ''}` : `, or ${outcome}`}.`;
}

/** How far a special attack goes: a band of a chase, the creature's path, so many feet all around, or a cone of that length. */
type Extent = Band | 'path' | number | { cone: number };

function reaching(extent: Extent): Pick<SpecialAttack, 'band' | 'feet' | 'isAround' | 'isOnTheMove'> {
  if (extent === 'path') return { band: 'point-blank', isOnTheMove: true };
  if (typeof extent === 'string') return { band: extent };
  const isAround = typeof extent === 'number';
  const feet = isAround ? extent : extent.cone;
  return {
    feet,
    isAround,
    band: feet <= 10 ? 'point-blank' : feet <= 40 ? 'short' : feet <= 60 ? 'medium' : 'long',
  };
}

/** A special attack. Its text says whom it reaches, and the rest is read from what it does. */
const special = (
  name: string,
  extent: Extent,
  reach: Text,
  asks: CreatureTrait['asks'],
  attack: (terms: TraitTerms) => Omit<SpecialAttack, 'band'>,
) =>
  trait(
    name,
    (terms) =>
      `${typeof reach === 'string' ? reach : reach(terms)} ${describe(attack(terms))}${attack(terms).action === 'free' ? ' It takes no action.' : ''}`,
    { asks, attack: (terms) => ({ ...attack(terms), ...reaching(extent) }) },
  );

type Harm = Partial<SpecialAttack> & { kind?: PowerSave; halves?: boolean; type?: DamageType };

/** A special attack that deals `amount`, as a standard action unless it says. `kind` is the save against it. */
const harming = (name: string, extent: Extent, reach: string, { kind, halves, type, ...rest }: Harm = {}) =>
  special(name, extent, reach, { ...DAMAGE, ...(kind && SAVE) }, (terms) => ({
    action: 'standard',
    save: kind && save(kind, terms, halves),
    damage: damage(terms, type),
    ...rest,
  }));

/** A special attack that gives a condition, for `amount` rounds or else for the scene. */
const afflicting = (
  name: string,
  extent: Extent,
  reach: string,
  action: SpecialAttack['action'],
  kind: PowerSave,
  condition: ConditionKey,
) =>
  special(name, extent, reach, { ...SAVE, amount: 'Rounds' }, (terms) => ({
    action,
    save: save(kind, terms),
    gives: { condition, rounds: roundsIn(terms) },
  }));
const roundsIn = ({ amount = 0 }: TraitTerms) => (amount > 0 ? amount : undefined);

const paralysis = (terms: TraitTerms): Threat => ({
  save: save('fortitude', terms),
  gives: { condition: 'paralyzed', rounds: roundsIn(terms) },
});
const spikes = (terms: TraitTerms): Threat => ({ save: save('reflex', terms), damage: damage(terms) });

/** A trait that makes a creature's touch harm in a way of its own. */
const touching = (name: string, asks: CreatureTrait['asks'], threat: (terms: TraitTerms) => Threat) =>
  trait(
    name,
    (terms) => `On whoever it hits with its touch, whatever armour they wear. ${describe(threat(terms))}`,
    {
      asks,
      effects: (terms) => ({ rider: { ...threat(terms), on: ['attack:touch'], harmless: true } }),
    },
  );

const DAZZLED: Tag[] = ['attack', 'maneuver', 'notice', 'search'];
const NO_VITALS: Trait[] = ['immune:critical', 'immune:non-lethal'];
const NO_NERVES: Trait[] = [...NO_VITALS, 'immune:paralyzed', 'immune:stunned'];
const NO_FLESH: Trait[] = [...NO_NERVES, 'immune:fortitude'];
const DESTROYED = 'destroyed-when:dying';
const UNLIVING =
  'Immune to critical hits, non-lethal damage, stunning, paralysis, and all that calls for Fortitude or Will. What would leave it dying destroys it.';

const NATURES = [
  granting('Undead', UNLIVING, DESTROYED, ...NO_FLESH, 'immune:will'),
  granting('Construct', UNLIVING, DESTROYED, ...NO_FLESH, 'immune:will'),
  granting(
    'Spirit',
    'Immune to critical hits, non-lethal damage, stunning, paralysis, sleep, and all that calls for Fortitude.',
    'immune:sleep',
    ...NO_FLESH,
    'spirit',
  ),
  granting(
    'Ooze',
    'Immune to critical hits, non-lethal damage, stunning, paralysis, poison, and all that calls for Will.',
    'immune:poisoned',
    ...NO_NERVES,
    'immune:will',
  ),
  granting(
    'Plant',
    'Immune to critical hits, non-lethal damage, and all that calls for Will.',
    ...NO_VITALS,
    'immune:will',
  ),
  granting('Mindless', 'Immune to all that calls for Will.', 'immune:will'),
  granting(
    'Swarm',
    'Immune to critical hits, holds and trips. A cut or a stab deals it half, and what would leave it dying breaks it up. The GM adds half to an area’s damage.',
    DESTROYED,
    'halves-edges',
    'immune:critical',
    'immune:grappled',
    'immune:prone',
  ),
  granting(
    'Incorporeal',
    'Solid blows pass through it, though its own land. Powers and supernatural weapons strike it half the time.',
    'incorporeal',
    'ghost-touch',
    'half-solid',
  ),
  trait(
    'Clockwork',
    'No power affects it but by fire or lightning, and what would disable it destroys it. -2 Stealth. The GM slows it for 3 rounds after a power’s fire, and gives it a recovery check after lightning.',
    {
      effects: () => ({
        traits: ['immune:powers', 'immune:electricity', 'destroyed-when:disabled'],
        modifiers: [plus(-2, 'stealth')],
      }),
    },
  ),
  granting('Slow', 'It has one action a turn, which may be a charge.', 'one-action'),
  trait('Speed', ({ of = '30 ft' }) => `Speed: ${of}.`, { asks: { of: 'Speed' } }),
];

const DEFENSES = [
  granting('No Parry', 'It meets every blow with its Dodge.', 'no-parry'),
  trait('Immunity', (terms) => `Immune to ${namesIn(terms)}.`, {
    asks: { of: 'Types of damage, conditions, or weapons' },
    effects: (terms) => ({ traits: idsIn(terms).map((id) => `immune:${id}` as const) }),
  }),
  trait('Resistance', (terms) => `${bonusIn(terms)} Toughness against ${namesIn(terms)}.`, {
    asks: { of: 'Types of damage', amount: 'Bonus' },
    effects: (terms) => ({
      modifiers: [plus(terms.amount ?? 0, ...idsIn(terms).map((id) => asTag(`harm:${id}`)))],
    }),
  }),
  trait(
    'Damage Reduction',
    (terms) => `${bonusIn(terms)} Toughness against weapons that are not supernatural. Its own are.`,
    {
      asks: { amount: 'Bonus' },
      effects: ({ amount = 0 }) => ({
        modifiers: [plus(amount, 'harm:plain-weapon')],
        traits: ['supernatural-attacks'],
      }),
    },
  ),
  trait(
    'Fleshless',
    (terms) => `${bonusIn(terms)} Toughness against cuts, stabs and shot that are not supernatural.`,
    {
      asks: { amount: 'Bonus' },
      effects: ({ amount = 0 }) => ({ modifiers: [plus(amount, 'harm:edged-weapon')] }),
    },
  ),
  trait('Supernatural Resistance', ({ amount = 0 }) => `A power must beat ${amount} to affect it.`, {
    asks: { amount: 'To beat' },
    effects: ({ amount = 0 }) => ({ modifiers: [plus(amount, 'power-resistance')] }),
  }),
  trait('Spikes', (terms) => `On whoever strikes it bare-handed or wrestles it. ${describe(spikes(terms))}`, {
    asks: { ...DAMAGE, ...SAVE },
    effects: (terms) => ({ aura: spikes(terms) }),
  }),
  granting(
    'Darkvision',
    'It sees 60 ft with no light at all, so a power’s darkness hides no one that near.',
    'sees-in-the-dark',
  ),
  trait('Blindsight', ({ of }) => `It needs no eyes to find its prey${of ? `: ${of}` : ''}.`, {
    asks: { of: 'How, and how far' },
    effects: () => ({ traits: ['senses-unseen'] }),
  }),
  trait('At Home', (terms) => `It can always take 10 to ${namesIn(terms)}.`, {
    asks: { of: 'Skills' },
    effects: (terms) => ({ traits: idsIn(terms).map((id) => `takes-10:${id}` as const) }),
  }),
  trait('Bulk', (terms) => `${bonusIn(terms)} Stealth.`, {
    asks: { amount: 'Stealth' },
    effects: ({ amount = 0 }) => ({ modifiers: [plus(amount, 'stealth')] }),
  }),
  trait('Camouflage', (terms) => `${bonusIn(terms)} Stealth ${terms.of ?? 'on its own ground'}.`, {
    asks: { of: 'Where', amount: 'Bonus' },
    effects: ({ amount = 0, of = 'on its own ground' }) => ({
      switch: { label: capitalise(of), on: ['stealth'], modifiers: [plus(amount, 'stealth')] },
    }),
  }),
  trait(
    'Light Sensitivity',
    'In bright light it is -1 on attacks, Notice and Search. Sudden daylight leaves it Blinded for a round.',
    {
      effects: () => ({
        switch: { label: 'In bright light', on: DAZZLED, modifiers: [plus(-1, ...DAZZLED)] },
      }),
    },
  ),
  trait(
    'Stolen Skin',
    '+10 Disguise in a victim’s skin, until a wound tears it. The GM deals it +3 damage for a splash of salt water, and +15 for each round in the sea.',
    {
      effects: () => ({
        switch: { label: 'In a stolen skin', on: ['disguise'], modifiers: [plus(10, 'disguise')] },
      }),
    },
  ),
  trait('Death Throes', (terms) => `As it dies, on all within 10 ft. ${describe(spikes(terms))}`, {
    asks: { ...DAMAGE, ...SAVE },
    throes: spikes,
  }),
];

const OF_BLOWS = [
  granting('Double Strike', 'It attacks with two natural weapons at once, at no penalty.', 'double-strike'),
  granting('Pounce', 'Its charge can use two natural weapons.', 'pounces'),
  trait('Powerful Charge', (terms) => `${bonusIn(terms)} more damage on a charge.`, {
    asks: DAMAGE,
    effects: ({ amount = 0 }) => ({ modifiers: [plus(amount, 'charge-damage')] }),
  }),
  trait('Attach', (terms) => `A hit earns it a free grapple, and it grapples at ${bonusIn(terms)}.`, {
    asks: { amount: 'Bonus' },
    effects: ({ amount = 0 }) => ({ traits: ['grabs'], modifiers: [plus(amount, 'grapple', 'hold')] }),
  }),
  trait(
    'Harmful Touch',
    (terms) =>
      `On whoever it hits in melee, and whoever strikes it bare-handed. ${describe({ damage: damage(terms, typeIn(terms)) })}`,
    {
      asks: { of: 'Type of damage', ...DAMAGE },
      effects(terms) {
        const aura = { damage: damage(terms, typeIn(terms)) };
        return { aura, rider: { ...aura, on: ['melee-attack'] } };
      },
    },
  ),
  trait(
    'Paralysis',
    (terms) => `On whoever it hits${terms.of ? ` with its ${terms.of}` : ''}. ${describe(paralysis(terms))}`,
    {
      asks: { of: 'Weapons', ...SAVE, amount: 'Rounds' },
      effects: (terms) => ({ rider: { ...paralysis(terms), on: attacksIn(terms) } }),
    },
  ),
  touching('Chill Touch', DAMAGE, (terms) => ({ damage: { ...damage(terms, 'cold'), piercesArmour: true } })),
  touching('Life Drain', { ...DAMAGE, ...SAVE }, (terms) => ({
    save: save('will', terms, true),
    damage: { ...damage(terms), piercesArmour: true },
  })),
  trait(
    'Lycanthropy',
    'Whoever its bite or claw hurts rolls Fortitude 15, or changes at the next full moon. Wolfsbane within the hour earns a save against 20, and Improved Cure works for three days. The GM lets silver past its damage reduction.',
    {
      effects: () => ({
        rider: {
          on: ['attack:bite', 'attack:claw'],
          needsMark: 'lethal',
          save: { kind: 'fortitude', difficulty: 15 },
          gives: { condition: 'under-a-curse' },
        },
      }),
    },
  ),
  trait('Web', 'A hit with its web does no harm, and leaves them webbed. It spins one every five rounds.', {
    effects: () => ({ rider: { on: ['attack:web'], harmless: true, gives: { condition: 'webbed' } } }),
  }),
  trait('Retaliation', '+2 to hit whoever struck it last round.', {
    effects: () => ({
      switch: { label: 'They struck it last round', on: ['attack'], modifiers: [plus(2, 'attack')] },
    }),
  }),
  trait('Steam Punch', 'It can add 4 to hit and 3 to damage, and takes a non-lethal mark for it.', {
    effects: () => ({
      switch: {
        label: 'Steam punch',
        on: ['melee-attack'],
        modifiers: [plus(4, 'attack'), plus(3, 'damage')],
        traits: ['bruises-self'],
      },
    }),
  }),
  trait(
    'Death Attack',
    (terms) =>
      `Once it has watched someone unseen for three rounds, its hit calls for ${against('fortitude', terms)}, or death.`,
    {
      asks: SAVE,
      effects: (terms) => ({
        switch: {
          label: 'Death attack',
          on: ['melee-attack'],
          traits: ['surprise'],
          rider: { save: save('fortitude', terms), gives: { condition: 'death-blow' } },
        },
      }),
    },
  ),
];

const needsHold = true;

const SPECIAL_ATTACKS = [
  harming('Constrict', 'point-blank', 'On someone whom it holds.', { needsHold }),
  special(
    'Swallow Whole',
    'point-blank',
    ({ difficulty = 0 }) =>
      `Each round, on someone much smaller whom it holds. Its gut has Toughness ${signed(difficulty)}.`,
    { ...DAMAGE, difficulty: 'Toughness inside' },
    (terms) => ({
      action: 'standard',
      needsHold,
      damage: damage(terms),
      gives: { condition: 'swallowed', rounds: 1 },
    }),
  ),
  harming('Digest', 'point-blank', 'Once a round, on someone whom it has swallowed.', {
    action: 'free',
    needsHold,
    type: 'acid',
  }),
  harming('Trample', 'path', 'On all smaller than it along twice its move.', {
    action: 'full-round',
    kind: 'reflex',
    halves: true,
  }),
  special(
    'Breath Weapon',
    'short',
    'On all in a cone, every four rounds.',
    { of: 'Type of damage', ...DAMAGE, ...SAVE },
    (terms) => ({
      action: 'standard',
      save: save('reflex', terms, true),
      damage: damage(terms, typeIn(terms)),
    }),
  ),
  harming('Bellow', { cone: 40 }, 'On all in a 40 ft cone.', { kind: 'reflex' }),
  harming('Gale', 'short', 'Three times a day, it blows people 20 ft back.', {
    kind: 'fortitude',
    gives: { condition: 'prone' },
    shoves: 20,
  }),
  harming('Glow', 30, 'On all within 30 ft.', { kind: 'fortitude', type: 'fire' }),
  harming('Sonic Scream', { cone: 30 }, 'On all in a 30 ft cone, every three rounds.', { type: 'sonic' }),
  harming('Swarm Attack', 'point-blank', 'On all whom it covers.'),
  harming('Biting Cloud', 10, 'Once a round, on all within 10 ft.', { action: 'free' }),
  afflicting('Engulf', 'path', 'On anyone smaller in its path.', 'standard', 'reflex', 'engulfed'),
  afflicting('Entangle', 30, 'On all among plants within 30 ft.', 'free', 'reflex', 'entangled'),
  afflicting('Tremor', 10, 'After a ground slam, on all within 10 ft.', 'free', 'reflex', 'prone'),
  afflicting('Tail Whip', 30, 'On all within 30 ft.', 'standard', 'fortitude', 'stunned'),
  afflicting('Stunning Din', 'short', 'On all caught by its scream.', 'free', 'fortitude', 'stunned'),
  afflicting(
    'Deafening Din',
    'short',
    'On those whom its scream has overcome.',
    'free',
    'fortitude',
    'deafened',
  ),
  afflicting(
    'Distraction',
    'point-blank',
    'On all who start a turn inside it.',
    'free',
    'fortitude',
    'nauseated',
  ),
  afflicting('Paralyzing Gaze', 60, 'On all within 60 ft who stare at it.', 'free', 'fortitude', 'paralyzed'),
  afflicting('Fearful Cry', 'long', 'On all who hear it.', 'standard', 'will', 'shaken'),
  afflicting('Panic', 120, 'With its cry, on all within 120 ft.', 'free', 'will', 'panicked'),
  afflicting('Terror', 30, 'With its cry, on all within 30 ft.', 'free', 'will', 'paralyzed'),
  afflicting('Despair', 'long', 'On one living thing.', 'standard', 'will', 'despairing'),
  afflicting('Fear', 'long', 'On one living thing.', 'standard', 'will', 'afraid'),
  afflicting(
    'Luring Song',
    300,
    'On all within 300 ft. The smitten walk or swim to it.',
    'standard',
    'will',
    'fascinated',
  ),
  afflicting('Fear Aura', 60, 'On all within 60 ft who look at it.', 'free', 'will', 'afraid'),
  special('Unnatural Aura', 30, 'On animals within 30 ft.', undefined, () => ({
    action: 'free',
    onlyMind: 'animal',
    gives: { condition: 'panicked', rounds: 1 },
  })),
  special('Ink Cloud', 100, 'Once a day, under water, on all within 100 ft.', undefined, () => ({
    action: 'standard',
    gives: { condition: 'blinded' },
  })),
  trait(
    'Invisible at Night',
    'After dark it turns invisible, which takes no action. The GM lifts that for a round after Severance.',
    {
      attack: () => ({
        action: 'free',
        band: 'point-blank',
        isOnSelf: true,
        gives: { condition: 'invisible' },
      }),
    },
  ),
  afflicting('Nightmare', 'long', 'On one sleeper within a mile.', 'full-round', 'will', 'haunted'),
];

const LEFT_TO_THE_GM = [
  judged('Scent', ({ of = '30 ft' }) => `It smells anyone within ${of}. It follows a trail with Survival.`, {
    of: 'How far',
  }),
  judged('Blindsense', 'It knows where the unseen are, and still misses them half the time.'),
  judged('Alternate Form', 'A standard action trades its tail for legs, or back.'),
  judged('Split', 'A cut or a stab may leave two of it. Add a copy.'),
  judged(
    'Rejuvenation',
    'Destroyed, it is back within eight days if d20 + Cha reaches 16, until what keeps it here is put right.',
  ),
  judged(
    'Create Spawn',
    'Three rounds after it kills, the victim rises in its service. Add one from the shelf, with the Ghost template.',
  ),
  judged('Grave Sense', 'It always knows where the things that it guards are.'),
  judged(
    'Soul Pool',
    'It holds 11 to 44 points, regains 1 a day, and gains the level of any of its people who fall dying nearby. 1 point takes half of a blow meant for a neighbour, and 2 take all. 1 adds 2 to hit and 1 to damage in retaliation. Heart Shaping and Truth Reading cost 2, and Psychic Blast and Ward 4. With none left, it can only move and retaliate.',
  ),
];

/** E3: what creatures have that heroes do not. */
export const CREATURE_TRAITS: readonly CreatureTrait[] = [
  ...NATURES,
  ...DEFENSES,
  ...OF_BLOWS,
  ...SPECIAL_ATTACKS,
  ...HAZARD_TRAITS,
  ...LEFT_TO_THE_GM,
];

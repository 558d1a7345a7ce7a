import { idOf } from '../../../english.ts';
import { abilityOf, levelOf, type Sheet } from '../../model/sheet.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { POWER_SAVES, type Ability } from '../../model/terms.ts';
import { plus, type Modifier, type Trait } from '../../model/traits.ts';
import type { Effects } from '../conditions/grants.ts';
import { carriedWeapons, isInHeavyArmour } from '../gear/gear.ts';
import { skillOf } from '../heroes/skill-list.ts';
import { FAMILIARS, type Feat, type Taken } from './feat.ts';

type Terms = Omit<Feat, 'id' | 'name' | 'lists' | 'text'> & Partial<Feat>;

const on =
  (list: Feat['lists'][number]) =>
  (name: string, text: string, terms: Terms): Feat => ({
    id: idOf(name),
    name,
    lists: [list],
    text,
    ...terms,
  });
const [general, warrior, expert, adept] = [on('general'), on('warrior'), on('expert'), on('adept')];

const gmJudges = true;
const ofCasting = true;
const opensUses = true;
const ANY_NUMBER = 50;
const ATTACK = { of: 'attack' } as const;
const skills = (count: number) => ({ of: 'skill', count }) as const;
const words = (prompt: string) => ({ of: 'words', prompt }) as const;
const INTERACTION = { of: 'list', options: ['bluff', 'diplomacy', 'intimidate', 'perform'] } as const;

const adds =
  (amount: number, ...tags: Tag[]) =>
  ({ times }: Taken): Effects => ({ modifiers: [plus(amount * times, ...tags)] });
const addsToChosen =
  (amount: number, prefix: '' | 'attack:' | 'damage:' | 'ranks:' = '') =>
  ({ chosen }: Taken): Effects => ({ modifiers: [plus(amount, ...chosen.map((id) => asTag(prefix + id)))] });
const special = (amount: number, tag: Tag): Modifier => ({ amount, on: [tag], special: true });
const grants = (...traits: Trait[]): Effects => ({ traits });
const grantsForChosen =
  (trait: 'trained' | 'takes-10' | 'double-threat') =>
  ({ chosen }: Taken): Effects => ({ traits: chosen.map((id) => `${trait}:${id}` as const) });
const whenever = (label: string, amount: number, ...tags: Tag[]): Effects => ({
  switch: { label, on: tags, modifiers: [plus(amount, ...tags)] },
});
const unarmouredDodge = (sheet: Sheet, ability: Ability): Effects => ({
  modifiers: sheet.armour ? [] : [plus(Math.max(0, abilityOf(sheet, ability)), 'dodge')],
});

/** H5: every feat, in Retcon's own words. Nothing outside its row knows a feat by its id. */
export const FEATS: readonly Feat[] = [
  general('Animal Empathy', 'You can talk round, fool and question animals, by gesture.', { gmJudges }),
  general(
    'Assessment',
    'As a move action, beat someone’s Bluff with Sense Motive, and learn which of you fights better.',
    { use: 'assess' },
  ),
  general('Attack Focus', '+1 to hit with one attack.', {
    choice: ATTACK,
    effects: addsToChosen(1, 'attack:'),
  }),
  general('Attractive', '+4 to Bluff and Diplomacy with those who fancy you.', {
    effects: whenever('They find me attractive', 4, 'bluff', 'diplomacy'),
  }),
  general(
    'Benefit',
    'A title, a second identity or the like, agreed with the GM. An heirloom is mastercraft gear.',
    {
      choice: words('What it is'),
      gmJudges,
    },
  ),
  general('Blind-Fight', 'In melee, concealment makes you miss half as often.', {
    effects: grants('fights-blind'),
  }),
  general('Canny Dodge', 'Without armour, add Int or Wis to Dodge.', {
    choice: { of: 'list', options: ['int', 'wis'] },
    effects: ({ sheet, chosen }) => unarmouredDodge(sheet, chosen[0] === 'int' ? 'int' : 'wis'),
  }),
  general(
    'Chakram Tricks',
    'Once a foe, bounce a chakram off a wall for a surprise attack. Cleave works with it too.',
    {
      needs: { feat: ['exotic-weapon-training'] },
      effects: {
        ...grants('cleaves-with:chakram'),
        switch: {
          label: 'Off a wall, at a foe who has not seen that',
          on: ['attack:chakram'],
          traits: ['surprise'],
        },
      },
    },
  ),
  general('Challenge', 'One challenge on one task costs you 5 less.', {
    choice: words('The challenge'),
    effects: ({ choice }) => ({
      switch: {
        label: `My practised challenge: ${choice}`,
        on: ['challenge'],
        modifiers: [{ amount: -5, on: ['challenge'], ofDifficulty: true }],
      },
    }),
  }),
  general(
    'Connected',
    'Call in a favour with Diplomacy: 10 for a small one, 25 or more for a great one. Conviction makes it sure.',
    { gmJudges },
  ),
  general('Contacts', 'Gather Information takes you a minute, not an hour.', { gmJudges }),
  general('Dedicated', '+4 against being turned from a cause, and a re-roll for it is a 20.', {
    choice: words('To whom or what'),
    effects: ({ choice }) => ({
      switch: {
        label: `For my cause: ${choice}`,
        on: ['saves', 'checks'],
        modifiers: [plus(4, 'saves', 'checks')],
        traits: ['sure-reroll'],
      },
    }),
  }),
  general('Dodge Focus', '+1 Dodge.', { stacks: ANY_NUMBER, effects: adds(1, 'dodge') }),
  general('Endurance', '+4 to last out long swims, hunger, thirst, heat, cold and held breath.', {
    effects: {
      ...whenever('A test of endurance', 4, 'swim', 'con', 'fortitude'),
      modifiers: [special(4, 'endurance')],
    },
  }),
  general('Exotic Weapon Training', 'No penalty with one exotic weapon.', {
    choice: { of: 'exotic-weapon' },
    effects: grantsForChosen('trained'),
  }),
  general('Expert Gunner', 'A ship’s crew reloads its cannon two rounds sooner.', {
    effects: grants('reloads-fast'),
  }),
  general('Great Fortitude', '+2 Fortitude.', { effects: adds(2, 'fortitude') }),
  general('Improved Acrobatic Charge', 'A charge rolls Acrobatics against 20, for +1 damage.', {
    effects: grants('acrobatic-charge'),
  }),
  general('Improved Critical', 'One attack threatens a critical hit twice as often.', {
    choice: ATTACK,
    effects: grantsForChosen('double-threat'),
  }),
  general('Improved Defense', 'Total defense gives 2 more.', {
    stacks: 2,
    effects: adds(2, 'total-defense'),
  }),
  general('Improved Disarm', '+2 to disarm, and you never drop your own weapon trying.', {
    effects: { modifiers: [special(2, 'disarm')], traits: ['no-backfire:disarm'] },
  }),
  general('Improved Grab', 'An unarmed hit earns a free grapple.', { effects: grants('grabs') }),
  general('Improved Initiative', '+4 initiative.', { effects: adds(4, 'initiative') }),
  general('Improved Pin', 'Your holds are 4 harder to escape.', { effects: adds(4, 'hold') }),
  general('Improved Ranged Disarm', 'No penalty for disarming with a ranged weapon.', {
    effects: grants('disarms-at-range'),
  }),
  general('Improved Speed', 'You move 10 ft further, out of heavy armour.', {
    stacks: 3,
    effects: (taken) => (isInHeavyArmour(taken.sheet) ? {} : adds(10, 'speed')(taken)),
  }),
  general(
    'Improved Strike',
    'Your bare hands can kill, with +1 damage for every four levels or part of four.',
    {
      effects: ({ sheet }) => ({
        modifiers: [plus(Math.ceil(levelOf(sheet) / 4), 'fist-damage')],
        traits: ['lethal-unarmed'],
      }),
    },
  ),
  general('Improved Sunder', '+4 to strike what someone holds.', {
    effects: { modifiers: [special(4, 'sunder')] },
  }),
  general('Improved Throw', 'Throwing someone you hold takes no move action.', {
    effects: grants('throws-at-once'),
  }),
  general('Improved Trip', '+2 to trip, and you never fall trying.', {
    effects: { modifiers: [special(2, 'trip')], traits: ['no-backfire:trip'] },
  }),
  general('Intimidating Prowess', 'Intimidate can use Str.', {
    effects: { abilities: { intimidate: 'str' } },
  }),
  general('Iron Will', '+2 Will.', { effects: adds(2, 'will') }),
  general('Lightning Reflexes', '+2 Reflex.', { effects: adds(2, 'reflex') }),
  general('Lucky', 'Add Cha to Fortitude, Reflex and Will.', {
    needs: { ability: ['cha', 1] },
    effects: ({ sheet }) => ({ modifiers: [plus(Math.max(0, abilityOf(sheet, 'cha')), ...POWER_SAVES)] }),
  }),
  general('Martial Weapon Training', 'No penalty with martial weapons.', {
    effects: grants('trained:martial'),
  }),
  general('Mounted Combat', 'Once a round, a Ride check that beats an attack on your mount turns it aside.', {
    needs: { skills: { ride: 1 } },
    effects: grants('shields-mount'),
  }),
  general('Mounted Overrun', 'No one can step out of your mount’s way, and those it fells are trampled.', {
    needs: { feat: ['mounted-combat'] },
    effects: grants('tramples'),
  }),
  general('Move-by Action', 'Split your move around your standard action.', { effects: grants('moves-by') }),
  general('Night Vision', 'You see twice as far in poor light.', { gmJudges }),
  general('Ninja Weapon Training', 'No penalty with ninja or martial weapons.', {
    needs: { background: 'ninja' },
    effects: grants('trained:ninja', 'trained:martial'),
  }),
  general('Parry Focus', '+1 Parry.', { stacks: ANY_NUMBER, effects: adds(1, 'parry') }),
  general('Pirate Savvy', 'Near a coast, sea lore serves as your ship’s Stealth and Bluff.', {
    needs: { skills: { 'knowledge:sea-lore': 1 } },
    effects: grants('knows-the-coast'),
  }),
  general('Point Blank Shot', '+1 to hit and damage with a ranged attack within 30 ft.', {
    effects: {
      switch: {
        label: 'Within 30 ft',
        within: 30,
        on: ['ranged-attack'],
        modifiers: [plus(1, 'attack', 'damage')],
      },
    },
  }),
  general('Port Savvy', '+3 to Gather Information and Diplomacy by the sea.', {
    effects: whenever('In a port', 3, 'gather-information', 'diplomacy'),
  }),
  general(
    'Ranged Pin',
    'A shot can nail someone’s clothes to a wall, and entangle them. Str or Escape Artist against 15 frees them.',
    {
      effects: {
        switch: {
          label: 'Pin them to a wall',
          on: ['ranged-attack'],
          rider: { gives: { condition: 'entangled' }, harmless: true },
        },
      },
    },
  ),
  general(
    'Quick Draw',
    'Drawing a weapon or loading a sling is free. A hold-out weapon can take a foe by surprise.',
    {
      stacks: 2,
      effects: ({ sheet }) => {
        const on = carriedWeapons(sheet).flatMap(({ id, holdOut }) =>
          holdOut ? (`attack:${id}` as const) : [],
        );
        return { switch: { label: 'Drawn from hiding', on, traits: ['surprise'] } };
      },
    },
  ),
  general('Reckless Abandon', 'Without armour, add Cha to Dodge.', {
    effects: ({ sheet }) => unarmouredDodge(sheet, 'cha'),
  }),
  general(
    'Ritual Cannibalism',
    'Eat the heart of your kill, for a recovery check and +1 Toughness this scene.',
    { needs: { background: 'native' }, use: 'feast' },
  ),
  general('Run', 'You sprint at five times your speed, a running jump is +4, and you are +2 in a chase.', {
    effects: {
      ...whenever('A running start', 4, 'jump'),
      ...grants('runs-fast'),
      modifiers: [{ ...plus(2, 'sprint'), special: true }],
    },
  }),
  general('Second Chance', 'Roll again when you fail with one skill, or a save against one hazard.', {
    choice: words('A skill or a hazard'),
    effects: ({ choice, chosen: [id = ''] }) =>
      skillOf(id)
        ? grants(`second-chance:${id}`)
        : {
            ...grants(`second-chance:${id}`),
            switch: { label: `Against my hazard: ${choice}`, on: ['saves'], traits: ['second-chance'] },
          },
  }),
  general('Skill Focus', '+3 with one skill.', { choice: skills(1), effects: addsToChosen(3) }),
  general('Skill Training', '4 more skill ranks.', { stacks: ANY_NUMBER, effects: adds(4, 'skill-ranks') }),
  general('Talented', '+2 with two related skills.', { choice: skills(2), effects: addsToChosen(2) }),
  general('Throw Anything', 'Whatever is at hand is a thrown weapon, with your unarmed damage.', {
    effects: grants('throws-anything'),
  }),
  general('Trackless', 'In the wild you leave no trail.', {
    needs: { skills: { stealth: 1, survival: 1 } },
    gmJudges,
  }),
  general('Trailblazer', 'Rough country does not slow you.', {
    needs: { skills: { survival: 1 } },
    gmJudges,
  }),
  general(
    'Two-Weapon Defense',
    'With two melee weapons and no shield, +1 Parry, and 1 more in total defense.',
    {
      needs: { feat: ['two-weapon-fighting'] },
      effects({ sheet }) {
        const hasTwo = !sheet.shield && carriedWeapons(sheet).filter(({ ranged }) => !ranged).length > 1;
        return { modifiers: hasTwo ? [plus(1, 'parry', 'total-parry')] : [] };
      },
    },
  ),
  general(
    'Two-Weapon Fighting',
    'Attacking with both hands costs 4 less with the first, and 6 less with the second.',
    { effects: grants('two-weapons') },
  ),
  general(
    'Uncanny Dodge',
    'You keep your Dodge when flat-footed or surprised, and no sneak attack finds you.',
    { effects: grants('never-off-guard') },
  ),
  general('Wealthy', '+4 Wealth.', { stacks: ANY_NUMBER, effects: adds(4, 'wealth') }),
  general('Wind Stance', 'After you move, one hit in five misses you until your next turn.', {
    needs: { ability: ['dex', 3], combat: 4 },
    effects: grants('hidden-while-moving'),
  }),

  warrior('Armour Training', 'Armour hampers only your nimble skills, and not your attacks.', {
    effects: grants('trained:armour'),
  }),
  warrior('Attack Specialization', '+1 damage with one attack.', {
    choice: ATTACK,
    needs: { feat: ['attack-focus'] },
    effects: addsToChosen(1, 'damage:'),
  }),
  warrior(
    'Awesome Blow',
    'At -4 to hit, a blow sends a smaller foe sprawling 10 ft away, unless they save.',
    {
      needs: { ability: ['str', 7] },
      effects: ({ sheet }) => ({
        switch: {
          label: 'Awesome blow',
          on: ['melee-attack'],
          modifiers: [plus(-4, 'attack')],
          rider: {
            gives: { condition: 'prone' },
            shoves: 10,
            save: {
              kind: 'reflex',
              difficulty: 10 + Math.floor(levelOf(sheet) / 2) + abilityOf(sheet, 'str'),
            },
          },
        },
      }),
    },
  ),
  warrior('Chokehold', 'Someone whom you pin cannot breathe.', { effects: grants('chokes') }),
  warrior('Cleave', 'Once a round, felling a foe in melee earns a free attack on another.', {
    effects: grants('cleaves'),
  }),
  warrior('Critical Strike', 'Your favored opponents are never immune to your critical hits.', {
    needs: { feat: ['favored-opponent'] },
    effects: grants('crits-favored'),
  }),
  warrior('Diehard', 'When dying, you stabilise as the next round starts.', {
    effects: grants('stabilises'),
  }),
  warrior(
    'Favored Opponent',
    'Against one kind of foe, +1 damage, and +2 to Bluff, Intimidate, Notice, Sense Motive and Survival.',
    {
      choice: words('Which foes'),
      stacks: 3,
      effects({ choice, times }) {
        const helped: Tag[] = ['bluff', 'intimidate', 'notice', 'sense-motive', 'survival'];
        return {
          switch: {
            label: `A favored opponent: ${choice}`,
            on: [...helped, 'attack'],
            modifiers: [plus(2 * times, ...helped), plus(times, 'damage')],
            traits: ['favored'],
          },
        };
      },
    },
  ),
  warrior('Great Cleave', 'Cleave as often as you fell a foe.', {
    needs: { feat: ['cleave'] },
    effects: grants('cleaves', 'cleaves-again'),
  }),
  warrior('Greater Attack Focus', 'A further +1 to hit with one attack.', {
    choice: ATTACK,
    needs: { feat: ['attack-focus'] },
    effects: addsToChosen(1, 'attack:'),
  }),
  warrior('Greater Attack Specialization', 'A further +1 damage with one attack.', {
    choice: ATTACK,
    needs: { feat: ['attack-specialization'] },
    effects: addsToChosen(1, 'damage:'),
  }),
  warrior('Maneuver Finesse', 'Maneuvers can use Dex, and you keep your Dodge in a grapple.', {
    effects: { abilities: { maneuver: 'dex' }, traits: ['dodges-in-grapple'] },
  }),
  warrior('Precise Shot', 'Your shots ignore cover and partial concealment, and can be finesse attacks.', {
    effects: grants('ignores-cover'),
  }),
  warrior(
    'Rage',
    'For the scene, +2 Str, Fortitude and Will, and -2 Defense. Then you are fatigued. Each repeat adds 1.',
    { stacks: 3, use: 'rage' },
  ),
  warrior('Riposte', 'Parrying a weapon earns a free maneuver against its wielder.', {
    effects: grants('free-after-parry:maneuver'),
  }),
  warrior('Seize Initiative', 'As a fight opens, spend Conviction to go first.', { use: 'seize' }),
  warrior('Shield Training', 'A shield hampers only your nimble skills, and not your attacks.', {
    effects: grants('trained:shield'),
  }),
  warrior(
    'Smite Opponent',
    'Take a bruise to add Cha to a blow at a favored opponent, and half your warrior level to its damage.',
    {
      needs: { feat: ['favored-opponent'] },
      effects: ({ sheet }) => ({
        switch: {
          label: 'Smite a favored opponent',
          on: ['melee'],
          traits: ['bruises-self'],
          modifiers: [
            plus(abilityOf(sheet, 'cha'), 'attack', 'maneuver'),
            plus(Math.floor((sheet.levels.warrior ?? 0) / 2), 'damage'),
          ],
        },
      }),
    },
  ),
  warrior('Spirited Charge', '+3 damage on a mounted charge.', {
    needs: { feat: ['mounted-combat'] },
    effects: {
      traits: ['spirited'],
      switch: { label: 'Charging on a vehicle', on: ['charge'], modifiers: [plus(3, 'damage')] },
    },
  }),
  warrior(
    'Stunning Attack',
    'An unarmed hit can daze, stun or knock out in place of harming, by how far a Fortitude save fails.',
    {
      lists: ['warrior', 'expert'],
      effects: { switch: { label: 'Stun in place of harming', on: ['attack:unarmed'], traits: ['stuns'] } },
    },
  ),
  warrior('Tough', '+1 Toughness.', { stacks: 5, effects: adds(1, 'toughness') }),
  warrior('Weapon Bind', 'Parrying a weapon earns a free try at disarming.', {
    effects: grants('free-after-parry:disarm'),
  }),
  warrior('Weapon Break', 'Parrying a weapon earns a free try at breaking it.', {
    effects: grants('free-after-parry:sunder'),
  }),

  expert('Crippling Strike', 'A lethal sneak attack also takes a point of Str.', {
    needs: { feat: ['sneak-attack'] },
    effects: {
      rider: { on: ['surprise-damage'], needsMark: 'lethal', loses: { ability: 'str', points: 1 } },
    },
  }),
  expert(
    'Dangerous Captain',
    'Beat an enemy captain’s Sense Motive with sea lore, and their ship loses 2 Defense.',
    { needs: { feat: ['pirate-savvy'] }, effects: grants('outwits-captains') },
  ),
  expert('Defensive Roll', '+1 Toughness while you can dodge.', {
    stacks: ANY_NUMBER,
    effects: adds(1, 'dodging-toughness'),
  }),
  expert('Deflect Arrows', 'Once a round, you bat away an arrow or a thrown weapon that would hit.', {
    effects: grants('deflects'),
  }),
  expert('Evasion', 'A Reflex save against an area attack spares you altogether.', {
    effects: grants('evades'),
  }),
  expert('Fascinate', 'Hold someone spellbound with one skill, a round at a time.', {
    choice: INTERACTION,
    use: 'fascinate',
  }),
  expert('Hide in Plain Sight', 'You can hide while watched, with nothing to hide behind.', {
    needs: { skills: { stealth: 13 } },
    gmJudges,
  }),
  expert('Improved Evasion', 'Even a failed Reflex save halves an area attack.', {
    needs: { feat: ['evasion'] },
    effects: grants('evades', 'evades-half'),
  }),
  expert('Improvised Tools', 'No penalty for lacking tools.', { effects: grants('needs-no-tools') }),
  expert(
    'Inspire',
    'Stir one feeling in those who hear you. It starts with a standard action, and a move action each turn keeps it going.',
    {
      choice: { of: 'list', options: ['courage', 'competence', 'fury', 'awe', 'complacency', 'fear'] },
      needs: { ability: ['cha', 1] },
      use: 'inspire',
    },
  ),
  expert('Jack-of-All-Trades', 'You can try any skill without a rank.', { effects: grants('any-skill') }),
  expert('Mass Suggestion', 'Make one suggestion to everyone you have fascinated.', {
    needs: { feat: ['suggestion'] },
    effects: grants('suggests-to-many'),
  }),
  expert(
    'Master Plan',
    'Given time to prepare, an Int check gives your side up to +3 on attacks and skills for three rounds, and then fades.',
    { use: 'plan' },
  ),
  expert(
    'Monkey Companion',
    'A trained monkey goes with you, and you act for it. Use this to bring it on, and again when you gain a level.',
    { use: 'monkey' },
  ),
  expert(
    'Redirect',
    'Bluff a foe as a standard action. If their next attack misses you, they roll it again at one of their own side beside you.',
    { use: 'redirect' },
  ),
  expert('Skill Mastery', 'Take 10 with four skills, even in a fight.', {
    choice: skills(4),
    effects: grantsForChosen('takes-10'),
  }),
  expert('Slow Fall', 'Beside a wall, a fall is 10 ft shorter for every two expert or generalist levels.', {
    needs: { skills: { jump: 5 } },
    effects({ sheet: { levels } }) {
      const steps = Math.floor(((levels.expert ?? 0) + (levels.generalist ?? 0)) / 2);
      return { modifiers: [plus(steps < 10 ? 10 * steps : 1_000_000, 'slow-fall')] };
    },
  }),
  expert('Snatch Arrows', 'You catch what you deflect, and throw a thrown weapon straight back.', {
    needs: { feat: ['deflect-arrows'] },
    effects: grants('snatches'),
  }),
  expert('Sneak Attack', '+2 damage against someone who is off guard, and 1 more for each repeat.', {
    stacks: 4,
    effects: ({ times }) => ({ modifiers: [special(1 + times, 'surprise-damage')] }),
  }),
  expert('Suggestion', 'Plant an idea in someone you have fascinated, unless they make a Will save.', {
    needs: { feat: ['fascinate'] },
    use: 'suggest',
  }),
  expert(
    'Well-Informed',
    'On first meeting someone, roll Gather Information for what you have heard of them.',
    { gmJudges },
  ),

  adept('Drain Vitality', 'Harming someone awake with Pressure Points gives you a recovery check.', {
    needs: { powers: ['pressure-points'] },
    effects: grants('drains'),
  }),
  adept('Empower', 'Cast with up to 5 more ranks, for 2 more Resilience Difficulty each.', { ofCasting }),
  adept(
    'Familiar',
    'You act for a small animal that grows with your ranks. Use this to bring it on, and again when you gain a level. The GM lets it share your powers and bear some of your fatigue.',
    { choice: { of: 'list', options: FAMILIARS }, needs: { powerRanks: 4 }, use: 'familiar' },
  ),
  adept(
    'Greater Improved Cure',
    'Cure restores a drained ability, against 10 + the level of what drained it.',
    { needs: { feat: ['improved-cure'], powerRanks: 15 }, effects: grants('cures-drain') },
  ),
  adept(
    'Imbue Item',
    'You can make supernatural items. The GM judges the making, and the sheet holds them.',
    { gmJudges },
  ),
  adept(
    'Improved Cure',
    'Cure ends blindness and deafness against 15, and a disease or poison against its own Difficulty.',
    { needs: { powers: ['cure'], powerRanks: 10 }, effects: grants('cures-ills') },
  ),
  adept('Improved Imbue Unlife', 'You command twice as many of the mindless dead.', {
    needs: { powers: ['imbue-unlife'], powerRanks: 10 },
    effects: grants('holds-more-dead'),
  }),
  adept('Mind Over Body', 'Fortitude can use Wis, and so can Con checks while you are awake.', {
    effects: { abilities: { con: 'wis', fortitude: 'wis' } },
  }),
  adept(
    'Power Focus',
    '+2 to power checks and save Difficulties against one kind of foe, or in one kind of place.',
    {
      choice: words('Which foes or places'),
      effects: ({ choice }) => whenever(`My focus: ${choice}`, 2, 'power', 'save-difficulty'),
    },
  ),
  adept(
    'Psychic Trap',
    'When your Psychic Shield holds, you may at once answer with a quick power of your own.',
    { needs: { powers: ['psychic-shield'] }, effects: grants('traps-minds') },
  ),
  adept('Quicken Power', 'Cast one step quicker, for 8 more Resilience Difficulty.', {
    id: 'quicken',
    ofCasting,
  }),
  adept('Resilient', '+1 Resilience.', { stacks: 5, effects: adds(1, 'resilience') }),
  adept(
    'Spirit Familiar',
    'One spirit comes quickly when you summon it, at no cost in fatigue, and grows as you do.',
    { needs: { powers: ['summon-spirit'] }, stacks: ANY_NUMBER, opensUses },
  ),
  adept('Spirit Savvy', '+3 to Bluff, Diplomacy and Sense Motive with spirits.', {
    effects: whenever('With a spirit', 3, 'bluff', 'diplomacy', 'sense-motive'),
  }),
  adept('Subtle Power', 'Hide a cast from Second Sight, for 2 more Resilience Difficulty.', {
    id: 'subtle',
    ofCasting,
  }),
  adept('Supernatural Focus', '+3 ranks in one power.', {
    choice: { of: 'power', count: 1 },
    effects: addsToChosen(3, 'ranks:'),
  }),
  adept('Supernatural Strike', 'Your bare hands count as supernatural weapons.', {
    needs: { feat: ['improved-strike'] },
    effects: grants('supernatural-fists'),
  }),
  adept('Supernatural Talent', '+2 ranks in two powers.', {
    choice: { of: 'power', count: 2 },
    effects: addsToChosen(2, 'ranks:'),
  }),
  adept('Supernatural Weapon', 'Any weapon in your hands counts as supernatural.', {
    effects: grants('supernatural-attacks'),
  }),
  adept('Widen Power', 'Cast at any number of targets, for 6 more Resilience Difficulty.', { ofCasting }),
  adept(
    'Wind Finesse',
    'Wind Shaping can carry a flier (25), wall off arrows or loose a volley (30), and raise a dust devil (35).',
    { needs: { powers: ['elemental-blast', 'wind-shaping'] }, opensUses },
  ),
];

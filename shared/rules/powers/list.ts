import { powerIdOf, type Power } from './power.ts';

const power = (name: string, text: string, terms: Omit<Power, 'id' | 'name' | 'text'>): Power => ({
  id: powerIdOf(name),
  name,
  text,
  ...terms,
});

const fatiguing = true;
const contact = true;
const familiarity = true;
const A_SHAPING = { anyOf: ['cold-shaping', 'fire-shaping', 'water-shaping', 'wind-shaping'] };
const ANY_SHAPING = { anyOf: [...A_SHAPING.anyOf, 'earth-shaping'] };

export const POWERS: readonly Power[] = [
  power('Animate Object', 'Makes a lifeless thing move and obey.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'maintenance',
  }),
  power('Beast Link', "Opens a channel to an animal's mind.", {
    time: 'move',
    fatiguing,
    upkeep: 'concentration',
    check: 10,
    familiarity,
    lasts: 'scene',
  }),
  power('Bind Spirit', 'Forces a spirit into service. Its level adds to the Difficulty.', {
    time: 'full-round',
    fatiguing,
    check: 15,
    save: 'will',
  }),
  power('Body Control', 'Takes command of your own breath, pulse and pain.', {
    time: 'full-round',
    upkeep: 'maintenance',
    check: 'open',
  }),
  power('Cloud Minds', 'Makes onlookers overlook you.', {
    time: 'standard',
    fatiguing,
    upkeep: 'maintenance',
    save: 'will',
  }),
  power('Cold Shaping', 'Drains warmth from a place or a body. A failed save leaves a bruise.', {
    time: 'standard',
    fatiguing,
    upkeep: 'maintenance',
    check: 15,
    save: 'fortitude',
  }),
  power('Combat Sense', 'Lets you feel a blow coming before it is swung.', {
    time: 'move',
    fatiguing,
    check: 'open',
    lasts: 'rounds',
  }),
  power('Cure', "Treats someone's worst mark, or pulls the dying back from the edge.", {
    time: 'full-round',
    fatiguing,
    check: 10,
  }),
  power('Dominate', 'Takes the reins of a linked mind.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'concentration',
    contact,
    save: 'will',
  }),
  power('Earth Shaping', 'Heaves, splits or moulds soil and stone.', {
    time: 'standard',
    fatiguing,
    check: 10,
    save: 'reflex',
  }),
  power('Elemental Aura', 'Wraps you in an element that punishes whoever touches you.', {
    time: 'standard',
    fatiguing,
    needs: A_SHAPING,
    lasts: 'rounds',
  }),
  power('Elemental Blast', 'Hurls an element at a foe, as an attack.', {
    time: 'standard',
    fatiguing,
    needs: ANY_SHAPING,
  }),
  power('Elemental Resistance', 'Hardens you against the elements that you shape.', {
    time: 'always-on',
    needs: ANY_SHAPING,
  }),
  power('Elemental Weapon', 'Sheathes a weapon in an element.', {
    time: 'standard',
    fatiguing,
    needs: A_SHAPING,
    lasts: 'rounds',
  }),
  power('Enhance Ability', 'Lends your own body more strength or grace.', {
    time: 'standard',
    fatiguing,
    check: 15,
    lasts: 'scene',
  }),
  power('Enhance Other', 'Lends someone else more strength or grace.', {
    time: 'standard',
    fatiguing,
    check: 15,
    lasts: 'scene',
  }),
  power('Fire Shaping', 'Kindles, feeds or steers flame.', { time: 'standard', fatiguing, check: 15 }),
  power('Flesh Shaping', 'Remoulds a living body like clay.', { time: 'minute', fatiguing, check: 15 }),
  power('Ghost Touch', 'Lets you lay hands on what has no body.', {
    time: 'standard',
    fatiguing,
    lasts: 'rounds',
  }),
  power('Heart Shaping', 'Fills someone with a feeling of your choosing.', {
    time: 'standard',
    fatiguing,
    upkeep: 'concentration',
    save: 'will',
    lasts: 'scene',
  }),
  power('Illusion', 'Shows a linked mind something that is not there.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'concentration',
    contact,
    check: 10,
    again: 'no',
  }),
  power('Imbue Life', 'Calls the dead back, barely alive. The more ranks, the harder to withstand.', {
    time: 'minute',
    fatiguing,
    check: 25,
    needs: { anyOf: ['cure'], ranks: 12 },
    again: 'no',
  }),
  power('Imbue Unlife', 'Sets a corpse walking.', { time: 'minute', fatiguing, check: 'open' }),
  power('Light Shaping', 'Brightens, dims or bends light.', { time: 'standard', fatiguing, check: 'open' }),
  power('Manipulate Object', 'Does fine work from afar, as if with unseen fingers.', {
    time: 'move',
    fatiguing,
    upkeep: 'maintenance',
    check: 10,
    lasts: 'rounds',
  }),
  power('Mind Link', 'Opens a two-way channel to a thinking mind.', {
    time: 'move',
    upkeep: 'concentration',
    check: 10,
    familiarity,
    save: 'will',
    lasts: 'scene',
    again: 'fatiguing',
  }),
  power('Mind Reading', "Listens in on a linked mind's thoughts.", {
    time: 'standard',
    fatiguing,
    upkeep: 'maintenance',
    contact,
    save: 'will',
    again: '+1',
  }),
  power('Move Object', 'Lifts and carries things by will alone.', {
    time: 'move',
    fatiguing,
    upkeep: 'maintenance',
    check: 10,
    lasts: 'scene',
  }),
  power('Phase', 'Makes you thin enough to slip through walls.', {
    time: 'move',
    fatiguing,
    upkeep: 'maintenance',
    lasts: 'rounds',
  }),
  power('Plant Shaping', 'Makes plants grow, grasp and give way.', {
    time: 'standard',
    fatiguing,
    check: 'open',
    save: 'reflex',
  }),
  power('Pressure Points', 'A precise touch that hurts from within. It must hit first.', {
    time: 'standard',
    fatiguing,
    save: 'fortitude',
  }),
  power('Psychic Blast', 'Batters a mind directly. The worse the save, the worse the mark.', {
    time: 'standard',
    fatiguing,
    save: 'will',
  }),
  power('Psychic Reflection', 'Turns a mental assault back on its sender.', {
    time: 'reaction',
    check: 'open',
    needs: { anyOf: ['psychic-shield'] },
  }),
  power('Psychic Shield', 'Guards your mind. It rolls by itself before your Will saves against powers.', {
    time: 'reaction',
    check: 'open',
  }),
  power('Psychic Trap', 'Leaves a snare for whoever breaks into your mind.', {
    time: 'reaction',
    needs: { anyOf: ['psychic-shield'] },
  }),
  power('Psychic Weapon', 'Forms a blade out of pure will.', {
    time: 'move',
    fatiguing,
    upkeep: 'maintenance',
    lasts: 'rounds',
  }),
  power('Scrying', 'Watches a person or place from far away.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'concentration',
    check: 10,
    familiarity,
  }),
  power('Second Sight', 'Notices powers at work, and what they leave behind.', {
    time: 'reaction',
    check: 10,
    again: 'no',
  }),
  power('Self-Shaping', 'Gives your own body another form.', {
    time: 'full-round',
    fatiguing,
    needs: { anyOf: ['body-control'], ranks: 12 },
  }),
  power('Severance', 'Cuts a linked mind off from its powers.', {
    time: 'full-round',
    fatiguing,
    contact,
    check: 30,
    save: 'will',
    needs: { anyOf: ['ward'], ranks: 13 },
  }),
  power('Sleep', 'Puts a linked mind to sleep, until it is hurt or woken.', {
    time: 'standard',
    fatiguing,
    contact,
    save: 'will',
    lasts: 'scene',
  }),
  power('Suggestion', 'Plants an idea that its hearer takes for their own.', {
    time: 'full-round',
    fatiguing,
    save: 'will',
    again: 'no',
  }),
  power('Summon Spirit', 'Calls a spirit to your side for a short while.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'concentration',
    check: 'open',
    lasts: 'rounds',
  }),
  power('Supernatural Speed', 'Runs faster than any legs should.', {
    time: 'move',
    fatiguing,
    check: 'open',
    needs: { anyOf: ['body-control'] },
  }),
  power('Teleport', 'Crosses to another place without passing between.', {
    time: 'full-round',
    fatiguing,
    check: 20,
    familiarity,
    save: 'will',
  }),
  power('Truth-Reading', 'Hears the difference between truth and lies.', {
    time: 'standard',
    fatiguing,
    lasts: 'rounds',
  }),
  power('Ward', 'Holds other powers at bay around you.', {
    time: 'move',
    upkeep: 'concentration',
    check: 'open',
  }),
  power('Water Shaping', 'Raises, calms or steers water.', {
    time: 'standard',
    fatiguing,
    upkeep: 'maintenance',
    check: 10,
  }),
  power('Wind Shaping', 'Summons, stills or steers the wind.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'maintenance',
    check: 10,
  }),
];

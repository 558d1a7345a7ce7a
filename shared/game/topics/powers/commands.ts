import { z } from 'zod';
import { characterRef, forbidden, name, tagged, whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { isFighting } from '../../model/combat.ts';
import { characterOf } from '../../model/game.ts';
import { controlField } from '../../rules/input/check-schemas.ts';
import { castRequest, powerDefinition } from '../../rules/input/power-schemas.ts';
import { OWNER, OWNER_ACTS, type Senders } from '../../rules/play/topic.ts';
import { whyPicksInArea } from '../../rules/steps/areas.ts';
import { takesMinutes } from '../../rules/totals/timing.ts';

export const powerCommands = [
  tagged('SpendRanksOnResilience', { characterId: characterRef, ranks: whole(0, 200) }).describe(
    "Sets how many ranks the character's fatiguing casts put into Resilience.",
  ),
  tagged('CastPower', { characterId: characterRef, ...castRequest.shape, ...controlField }).describe(
    'Casts a power, or begins one that is extended or takes more than a round. `choice` is the id of one of its uses, such as `str` or `despair`. `element` is for Elemental Blast and Aura, `lethal` for Pressure Points, `distance` in feet for Elemental Blast and a splash of water, and `count` caps the dead that Imbue Unlife raises. On the map, `at` is the centre of an area, or of a widened cast, and `radius` makes it smaller. The GM can make it larger, add `targets`, and leave out those in `except`. `item` names a supernatural item to cast it from. With a permanent one, an `empower` of 1 spends Conviction for +3 on the check.',
  ),
  tagged('FinishCasting', { characterId: characterRef, ...controlField }).describe(
    'Resolves the cast in progress.',
  ),
  tagged('AbandonCasting', { characterId: characterRef }).describe(
    'Gives up the cast in progress, at no cost.',
  ),
  tagged('DefinePower', { ...powerDefinition.shape, power: name.optional() }).describe(
    'Adds a home-made power, or redefines the one of that very name. With `power`, its id, it can rename it too. Players see it once a hero knows it.',
  ),
  tagged('RemovePower', { power: name }).describe(
    'Takes a home-made power off the table and every sheet, and ends it wherever it is up.',
  ),
  tagged('AcceptPowers', {
    characterId: characterRef,
    powers: z.array(name).max(LIMITS.powersPerSheet),
  }).describe(
    "Accepts these of a character's `offers`, the home-made powers from their file, and declines the rest.",
  ),
] as const;

export type PowerCommand = z.infer<(typeof powerCommands)[number]>;

export const powerSenders: Senders<PowerCommand> = {
  SpendRanksOnResilience: OWNER,
  AbandonCasting: OWNER,
  CastPower: {
    ...OWNER_ACTS,
    controlled: ['power', 'choice', 'targets'],
    unless(command, player) {
      const { characterId: casterId, power, choice, targets = [] } = command;
      const overreach = whyPicksInArea(command, targets.length);
      if (overreach) return overreach;
      const { uses, usual } = listedPower(power) ?? {};
      // Whether such a use is refused would tell an NPC's ranks or level.
      if (!player.seesWhole(casterId) && choice !== usual && uses?.find(({ id }) => id === choice)?.least)
        return forbidden`Only the GM can choose that use for ${{ id: casterId }}.`;
      const mayVouchFor = (id: string) =>
        player.owns(id) || (listedPower(power)?.link?.mutual && player.seesWhole(id));
      const id = targets.find(
        ({ willing, characterId }) => willing && characterId && !mayVouchFor(characterId),
      )?.characterId;
      return id === undefined ? undefined : forbidden`Only the GM can say that ${{ id }} is willing.`;
    },
  },
  FinishCasting: {
    ...OWNER_ACTS,
    controlled: [],
    unless({ characterId }, _player, game) {
      const { casting } = characterOf(game, characterId);
      return casting && takesMinutes(casting.timing) && !isFighting(game, characterId)
        ? forbidden`Outside a fight the GM keeps the clock, and finishes a cast of a minute or more.`
        : undefined;
    },
  },
};

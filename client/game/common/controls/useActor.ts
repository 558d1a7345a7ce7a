import type { Command, ConditionView, GameCommand, WholeView } from '../../../../shared/game/client.ts';
import { useTable, type CommandType, type Offer, type OwnOccasion } from '../../../table/index.ts';
import { whyHelpless } from '../helpless.ts';
import { useOffers } from './useOffers.tsx';

/** How a part of a card acts for its character: at once, or through a form. */
export function useActor(character: WholeView) {
  const offers = useOffers(character);
  const { state } = useTable();
  const { sender, open } = offers;
  const send = (command: Command) => void sender.send(command);
  return {
    character,
    offers,
    sender,
    pending: sender.pending,
    open,
    send,
    roll: (command: GameCommand) => (state.settings.handDice ? open : send)(command),
  };
}

export type Actor = ReturnType<typeof useActor>;

/** An action goes through its form, which warns, if the upkeep could then not be paid or the effort would be too much. */
export const needsNoWarning = ({ state, character }: OwnOccasion) =>
  !state.turn?.upkeepDue.length && !character.damage.disabled;

/** The `remedies` of a command: what it offers for each of a character's conditions, in their order. */
export const remedyFor =
  <Type extends CommandType>(
    offerFor: (condition: ConditionView, occasion: OwnOccasion) => Offer<Type> | false,
  ) =>
  (occasion: OwnOccasion) =>
    (whyHelpless(occasion.character) ? [] : occasion.character.conditions).map((condition, order) => {
      const offer = offerFor(condition, occasion);
      return offer && ({ order, icon: 'next', atOnce: false, ...offer } satisfies Offer<Type>);
    });

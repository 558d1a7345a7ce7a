import type { GameCommand, WholeView } from '../../../../shared/game/client.ts';
import { required } from '../../../../shared/required.ts';
import {
  useCommand,
  useDescriptors,
  useTakes,
  useTable,
  type CardMenu,
  type CommandType,
  type GroupMenu,
  type Offer,
  type OwnOccasion,
} from '../../../table/index.ts';
import { Button, type MenuItem } from '../../../ui/index.ts';
import { useOpenForm } from './useOpenForm.tsx';

const GRACE_MS = 200;

/** One offer, ready to be a menu's item or a button. */
interface Choice extends MenuItem {
  offer: Offer & { label: string };
  command: GameCommand;
  pending?: boolean;
}

/** What the descriptors offer for a character or a selection. Show the `sender`'s refusal beside them. */
export function useOffers(whom: WholeView | string[], onSent?: (command: GameCommand) => void) {
  const { state } = useTable();
  const descriptors = useDescriptors();
  const takes = useTakes();
  const sender = useCommand(GRACE_MS);
  const open = useOpenForm(onSent);
  const occasion = Array.isArray(whom)
    ? { state, characterIds: whom }
    : { state, characterIds: [whom.id], character: whom };
  const { characterIds } = occasion;

  function one(type: CommandType, own: Offer = {}): Choice {
    const { label, icon, danger, who, first } = required(descriptors.get(type), `descriptor for ${type}`);
    const offer = { icon, ...own, label: own.label ?? label };
    const { atOnce, force } = offer;
    const subject = who === 'many' ? { characterIds } : who && { characterId: characterIds[0] };
    const command = { type, ...subject, ...first?.(occasion), ...offer.with } as GameCommand;
    return {
      offer,
      command,
      label: atOnce === undefined ? `${offer.label}…` : offer.label,
      icon: offer.icon,
      danger,
      pending: atOnce === undefined ? undefined : sender.pending,
      onSelect: () =>
        atOnce ? void sender.send(command, { force }).then((ack) => ack && onSent?.(command)) : open(command),
    };
  }

  function all(menu: CardMenu | GroupMenu): Choice[] {
    const suits = (type: CommandType) =>
      menu === 'scene' ||
      characterIds.length === 0 ||
      characterIds.some((id) => takes(state.characters[id], type));
    const choices = [...descriptors].flatMap(([type, { offered }]) => {
      const given = suits(type as CommandType) && offered?.[menu];
      // Only a card's menus ask for a character.
      const offers = typeof given === 'function' ? given(occasion as OwnOccasion) : given;
      return [offers].flat().flatMap((offer) => (offer ? one(type as CommandType, offer) : []));
    });
    choices.sort(
      ({ offer: a }, { offer: b }) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE),
    );
    // Two conditions may call for the same thing.
    return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
  }

  return { one, all, open, sender };
}

export function OfferButtons({ choices }: { choices: Choice[] }) {
  return choices.map(({ offer: { label, key = label, icon, className }, pending, onSelect }) => (
    <Button key={key} small {...{ icon, className, pending }} onClick={onSelect}>
      {label}
    </Button>
  ));
}

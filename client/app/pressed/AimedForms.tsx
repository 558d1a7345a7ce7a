import {
  isAimed,
  mayTry,
  powerAs,
  specialAttacksOf,
  type CharacterView,
  type GameCommand,
  type PowerRules,
  type WholeView,
} from '../../../shared/game/client.ts';
import { useOffers } from '../../game/common/controls/useOffers.tsx';
import { relationOf } from '../../game/common/targets.ts';
import { freshCast, isHelpful, obstacleTo, powersOf } from '../../game/powers/casting.ts';
import { useKindOf, useTable } from '../../table/index.ts';
import { Button, type IconName } from '../../ui/index.ts';

function suits(power: PowerRules, isHostile: boolean): boolean {
  if (power.link) return isHostile || power.link.mutual === true;
  const uses = [power, ...(power.uses ?? []).map(({ id }) => powerAs(power, id))];
  return isHelpful(power) !== isHostile && uses.some((use) => isAimed(use) || use.contact);
}

interface AimedFormsProps {
  actor: WholeView;
  target: CharacterView;
  isHostile: boolean;
}

/** A button for each thing that could harm a foe, or help anyone else. It opens its form with the target filled in. */
export function AimedForms({ actor, target, isHostile }: AimedFormsProps) {
  const { state } = useTable();
  const { one, open } = useOffers(actor);
  const isCreature = !useKindOf()(target);
  const { id: characterId } = actor;
  const { id: targetId } = target;
  const targets = [{ characterId: targetId }];

  const form = (label: string, icon: IconName | undefined, command: GameCommand) => ({
    label,
    icon,
    command,
  });
  function usual(type: 'Maneuver' | 'Feint' | 'Aid' | 'FirstAid') {
    const { offer, command } = one(type, { with: { targetId } });
    return form(offer.label, offer.icon, command);
  }

  const powers = powersOf(state, actor)
    .filter((power) => suits(power, isHostile) && !obstacleTo(state, actor, power))
    .map(({ id, name }) => form(name, 'spark', { ...freshCast(state, actor, id), targets }));
  const others = isHostile
    ? [
        ...actor.techniques.map(({ id, name }) =>
          form(name, 'bolt', { type: 'UseTechnique', characterId, techniqueId: id, targetId }),
        ),
        ...specialAttacksOf(actor.sheet).map(({ id, name }) =>
          form(name, 'bolt', { type: 'UseTrait', characterId, trait: id, targets }),
        ),
        ...(isCreature ? [usual('Maneuver'), usual('Feint')] : []),
      ]
    : [
        ...(isCreature && !target.dead && mayTry(actor, 'medicine') ? [usual('FirstAid')] : []),
        ...(isCreature && target.conscious && relationOf(actor, target) === 'friend' ? [usual('Aid')] : []),
      ];

  return [...powers, ...others].map(({ label, icon, command }, index) => (
    <Button key={index} small icon={icon} aria-haspopup="dialog" onClick={() => open(command)}>
      {label}
    </Button>
  ));
}

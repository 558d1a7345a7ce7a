import { featName, featsOf, isHeldCondition, isTrained } from '../../../shared/game/client.ts';
import type { Actor } from '../../game/common/controls/useActor.ts';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { isWaiting } from '../../game/common/waiting.ts';
import { Button } from '../../ui/Button.tsx';
import { whyHelpless } from '../../game/common/helpless.ts';

/** What a character's conditions call for, and the feats that are actions. */
export function Remedies({ actor }: { actor: Actor }) {
  const { state } = useTable();
  const { character, open, send, roll, pending } = actor;
  const { id: characterId, conditions } = character;
  const buttons = new Map<string, () => void>();
  for (const condition of whyHelpless(character) ? [] : conditions) {
    const { key, detail = 'the weapon', weapon, sourceId: targetId = '', isHolder, hold } = condition;
    const grapple = {
      type: 'Maneuver',
      characterId,
      targetId,
      mental: hold === 'mind' || undefined,
    } as const;
    if (key === 'prone')
      buttons.set('Stand up', () =>
        (isTrained(character, 'acrobatics') ? open : send)({ type: 'StandUp', characterId }),
      );
    if (key === 'disarmed')
      buttons.set(`Pick up ${detail}`, () =>
        send({ type: 'TakeAction', characterId, action: 'pick-up', weapon }),
      );
    if (key === 'fired')
      buttons.set(`Reload ${detail}`, () =>
        roll({ type: 'TakeAction', characterId, action: 'reload', weapon }),
      );
    if (isHeldCondition(condition))
      buttons.set('Escape', () =>
        hold && !targetId
          ? send({ ...grapple, targetId: characterId, maneuver: 'escape' })
          : open({ ...grapple, maneuver: 'escape' }),
      );
    if (isHolder)
      buttons.set(`Wrestle ${nameOf(state, targetId)}`, () => open({ ...grapple, maneuver: 'grapple' }));
  }
  for (const { feat, key } of whyHelpless(character) ? [] : featsOf(character)) {
    const isOfUse =
      feat.use === 'seize' ? state.combat?.round === 1 && isWaiting(state, characterId) : feat.use;
    if (isOfUse) buttons.set(featName(key), () => open({ type: 'UseFeat', characterId, feat: key }));
  }
  if (buttons.size === 0) return null;
  return (
    <div className="row card-actions">
      {[...buttons].map(([label, onClick]) => (
        <Button key={label} small icon="next" pending={pending} onClick={onClick}>
          {label}
        </Button>
      ))}
    </div>
  );
}

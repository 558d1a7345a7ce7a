import type { EffectView } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { RollButton } from '../common/controls/RollButton.tsx';
import type { Actor } from '../common/controls/useActor.ts';

/** The ways to pay for a power whose upkeep is due, with the actions that are left. */
export function Upkeep({ actor, effect }: { actor: Actor; effect: EffectView }) {
  const { state, isGm } = useTable();
  const { character, pending, sender, send } = actor;
  const left = state.turn?.actionsLeft[character.id] ?? [];
  const paying = (action: 'standard' | 'move') =>
    ({ type: 'MaintainPower', characterId: character.id, effectId: effect.id, action }) as const;

  return (
    <div className="effect-upkeep row" role="group" aria-label={`Keep ${effect.powerName} up`}>
      {left.includes('standard') && (
        <Button small variant="primary" pending={pending} onClick={() => send(paying('standard'))}>
          Keep up (standard)
        </Button>
      )}
      {left.includes('move') && (
        <RollButton icon="die" actor={actor} command={paying('move')}>
          Try as a move
        </RollButton>
      )}
      {left.length === 0 && <p className="hint">No action is left for it, so it lapses as the turn ends.</p>}
      {left.length === 0 && isGm && (
        <Button small pending={pending} onClick={() => void sender.send(paying('standard'), { force: true })}>
          Waive the rules, and keep it up
        </Button>
      )}
    </div>
  );
}

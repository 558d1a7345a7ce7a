import type { GameCommand } from '../../../../shared/game/client.ts';
import { usePreview } from '../../../table/index.ts';
import { Button, type ButtonProps } from '../../../ui/index.ts';
import { describeOdds } from '../forms/Odds.tsx';
import type { Actor } from './useActor.ts';

/** Rolls in one press, so it shows the odds itself. */
export function RollButton({
  actor,
  command,
  ...button
}: ButtonProps & { actor: Actor; command: GameCommand }) {
  const { result } = usePreview(command);
  return (
    <Button
      small
      detail={describeOdds(result)}
      pending={actor.pending}
      onClick={() => actor.roll(command)}
      {...button}
    />
  );
}

import { describeOdds } from '../forms/Odds.tsx';
import { usePreview } from '../../../table/usePreview.ts';
import { Button, type ButtonProps } from '../../../ui/Button.tsx';
import type { BareRoll } from './formCommand.ts';
import type { Actor } from './useActor.ts';

/** Rolls in one press, so it shows the odds itself. */
export function RollButton({ actor, command, ...button }: ButtonProps & { actor: Actor; command: BareRoll }) {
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

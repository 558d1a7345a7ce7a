import type { ReactNode } from 'react';
import type { GameCommand } from '../../../../shared/game/client.ts';
import { usePreview, useLive, useTable } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { describeOdds } from '../forms/Odds.tsx';
import { isWaiting } from '../waiting.ts';
import type { Actor } from './useActor.ts';

/** Repeats a character's last command of some type in one press. */
export function Again({
  actor,
  command,
  children,
}: {
  actor: Actor;
  command: GameCommand;
  children: ReactNode;
}) {
  const { state } = useTable();
  const live = useLive();
  const { result } = usePreview(command, { ahead: isWaiting(state, actor.character.id) });
  const isRisky =
    result?.cast?.knockout === true ||
    result?.cast?.long === true ||
    result?.strains === true ||
    result?.lapsing !== undefined;
  // One tap must not risk a knockout, a long cast or a lapse unwarned (offline, no one can tell), or roll dice meant to be thrown.
  const needsForm = isRisky || live.status !== 'live' || state.settings.handDice;
  return (
    <Button
      icon="repeat"
      detail={describeOdds(result)}
      pending={actor.pending}
      onClick={() => (needsForm ? actor.open : actor.send)(command)}
    >
      Again: {children}
    </Button>
  );
}

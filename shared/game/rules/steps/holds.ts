import { conditionsNamed } from '../../content/find-condition.ts';
import type { Condition } from '../../model/condition.ts';
import type { Play } from '../play/play.ts';
import { giveCondition, throughNextTurnOf } from './give-condition.ts';

interface Hold {
  characterId: string;
  targetId: string;
  mental?: boolean;
}

export const isOfHoldWith =
  (otherId: string, { mental }: Hold) =>
  (each: Condition) =>
    each.hold === (mental ? 'mind' : 'body') && each.sourceId === otherId;

/** A hold lasts through the holder's next turn, so it needs a check in each. */
export function keepHold(play: Play, command: Hold, pins: boolean): void {
  const { characterId, targetId, mental } = command;
  const terms = {
    key: mental ? 'mental-grapple' : 'grappled',
    hold: mental ? 'mind' : 'body',
    ...throughNextTurnOf(play, characterId),
  } as const;
  const wasPinned = conditionsNamed(play.character(targetId), 'pinned').some(
    isOfHoldWith(characterId, command),
  );
  giveCondition(play, characterId, { ...terms, sourceId: targetId, isHolder: true });
  giveCondition(play, targetId, { ...terms, sourceId: characterId });
  if (pins || wasPinned) giveCondition(play, targetId, { ...terms, key: 'pinned', sourceId: characterId });
}

import { useState } from 'react';
import {
  conditionEnd,
  conditionText,
  inTime,
  isAbilityLoss,
  isAlwaysOn,
  ownEffects,
  type CharacterView,
  type ConditionView,
  type TableView,
} from '../../../shared/game/client.ts';
import { nameOf, SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button, classes } from '../../ui/index.ts';
import './Conditions.css';

/** Where a condition came from, and when it ends. */
function termsOf(state: TableView, bearerId: string, condition: ConditionView): string {
  const { id, key, sourceId, isHolder, versusId, dueIn = 0, roundsLeft = 0 } = condition;
  const source =
    sourceId !== undefined &&
    sourceId !== bearerId &&
    `${isHolder ? 'holding' : 'from'} ${nameOf(state, sourceId)}`;
  const versus = versusId !== undefined && `against ${nameOf(state, versusId)}`;
  const end =
    id === key
      ? key === 'flat-footed' && 'until their first turn'
      : conditionEnd(condition, roundsLeft, (each) => nameOf(state, each));
  const next = dueIn > 1 && `next in ${inTime(dueIn)}`;
  // These end by healing, or by running their course.
  const isOpenEnded = condition.ends === 'removal' && (dueIn > 0 || isAbilityLoss(condition));
  return [ownEffects(condition), source, versus, next, !isOpenEnded && end].filter(Boolean).join(' · ');
}

/** A character's conditions as chips. Each opens to say what it does. */
export function Conditions({
  character: { id: characterId, conditions, conscious },
}: {
  character: CharacterView;
}) {
  const { state, isGm, canAct } = useTable();
  const sender = useCommand();
  const [openId, setOpenId] = useState<string>();
  // The badge beside the name says it already.
  const shown = conditions.filter(({ id }) => conscious || id !== 'helpless');
  if (shown.length === 0) return null;
  return (
    <ul className="conditions" aria-label="Conditions">
      {shown.map((condition) => {
        const { id, name } = condition;
        const isOpen = id === openId;
        return (
          <li key={id} className={classes(isOpen && 'open')}>
            <button
              type="button"
              className="condition"
              aria-expanded={isOpen}
              onClick={() => setOpenId(isOpen ? undefined : id)}
            >
              <b>{name}</b> {termsOf(state, characterId, condition)}
            </button>
            {isOpen && <p className="hint">{conditionText(condition)}</p>}
            {isOpen && isGm && canAct && id !== 'helpless' && !isAlwaysOn(condition) && (
              <Button
                small
                icon="close"
                pending={sender.pending}
                onClick={() => void sender.send({ type: 'EndCondition', characterId, condition: id })}
              >
                End {name}
              </Button>
            )}
            {isOpen && <SendRefusal sender={sender} />}
          </li>
        );
      })}
    </ul>
  );
}

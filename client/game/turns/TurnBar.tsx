import { memo, useEffect, useRef } from 'react';
import { listed } from '../../../shared/english.ts';
import { isObject, isWhole, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { sameJson } from '../../../shared/json.ts';
import { nameOf, useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import { charactersIn, countUp, groupName } from '../common/grouping.ts';
import { isActing, turnKey, useOwnTurn } from '../common/waiting.ts';
import { EndTurn } from './EndTurn.tsx';
import './TurnBar.css';

function describeActions(state: TableView, characterId: string | undefined): string | undefined {
  const left = state.turn?.actionsLeft[characterId ?? ''];
  const character = state.characters[characterId ?? ''];
  // An object has no actions to count.
  if (!left || (character && isWhole(character) && isObject(character.sheet))) return undefined;
  if (left.includes('full-round')) return 'Both actions left';
  return left.length ? `A ${listed([...left].reverse(), 'or')} action left` : 'No actions left';
}

/** T7: those who have a turn of their own, and do not only act in another's. */
const leading = (state: TableView, ids: readonly string[]) =>
  charactersIn(state, ids).filter(({ leaderId = '' }) => !ids.includes(leaderId));

interface PlaceProps {
  members: CharacterView[];
  initiative: number | undefined;
  isCurrent: boolean;
}

/** One place in the order: a character, or a group of minions. */
const Place = memo(function Place({ members, initiative, isCurrent }: PlaceProps) {
  const name = groupName(members);
  return (
    <li title={name} aria-current={isCurrent || undefined}>
      {members.some(({ conscious }) => conscious) ? <span>{name}</span> : <s>{name}</s>}
      {members.length > 1 && <span className="turn-count">, {countUp(members)}</span>}
      {initiative !== undefined && <small>{initiative}</small>}
    </li>
  );
}, sameJson);

export function TurnBar() {
  const { state } = useTable();
  const own = useOwnTurn();
  const order = useRef<HTMLOListElement>(null);
  const { combat, turn } = state;
  const current = combat?.current ?? undefined;

  useEffect(() => {
    order.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);

  if (!combat || !turn) return null;
  const actors = leading(state, turn.acting).length;
  const others = actors > 1 ? ` and ${actors - 1} more` : '';
  const whose = current === undefined ? 'The GM’s move' : `${nameOf(state, current)}${others} to act`;

  return (
    <section className={classes('turn-bar', own !== undefined && 'own')} aria-label="Turn">
      <div className="turn-round">
        <span>Round</span> <b>{combat.round}</b>
      </div>
      <div className="turn-now">
        {own === undefined ? (
          <strong>{whose}</strong>
        ) : (
          <strong key={turnKey(state)} role="alert">
            Your turn, {nameOf(state, own)}
          </strong>
        )}
        <p>
          {turn.isSurpriseRound && <b>Surprise round · </b>}
          {describeActions(state, own ?? current)}
          {turn.upkeepDue.length > 0 && <b> · Upkeep due</b>}
        </p>
      </div>
      <EndTurn />
      <ol ref={order} className="turn-order" aria-label="Turn order" tabIndex={0}>
        {turn.places.map((ids) => (
          <Place
            key={ids[0]}
            members={leading(state, ids)}
            initiative={turn.initiative[ids[0] ?? '']}
            isCurrent={ids.some((id) => isActing(state, id))}
          />
        ))}
      </ol>
    </section>
  );
}

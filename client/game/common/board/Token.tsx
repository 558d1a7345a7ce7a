import { memo, useSyncExternalStore, type CSSProperties } from 'react';
import { DAMAGE_BOXES, radiusOf } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { splitNumber } from '../../../../shared/names.ts';
import { Face } from '../../../features/pictures/Portrait.tsx';
import { classes, Icon } from '../../../ui/index.ts';
import { placedAt, useBoard } from './context.ts';
import type { NameSide } from './namesThatFit.ts';
import type { TokenLook } from './types.ts';
import './Token.css';

const polygon = (corners: number, radiusAt: (index: number) => number) =>
  `M${Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    return [Math.sin(angle), Math.cos(angle)].map((each) => (each * radiusAt(index)).toFixed(1)).join(' ');
  }).join('L')}Z`;

/** Each side has a shape as well as a colour: an ally is round, a foe is spiked, and anyone else has six sides. */
const RIMS = {
  ally: 'M0-50a50 50 0 100 100 50 50 0 000-100Z',
  foe: polygon(24, (index) => (index % 2 ? 43 : 57)),
  neutral: polygon(6, () => 55),
};

/** "Pr" for Prone, and "Pr+" if there are more. */
const initialsOf = ([first = '', ...more]: string[]) =>
  Array.from(first).slice(0, 2).join('') + (more.length > 0 ? '+' : '');

function Shape({ feet, degrees, paths }: NonNullable<TokenLook['shape']>) {
  const style = { '--feet': feet, transform: `translate(-50%, -50%) rotate(${degrees}deg)` };
  return (
    <svg className="token-shape" viewBox="-50 -50 100 100" style={style} aria-hidden="true">
      {Object.entries(paths).map(([name, d]) => (
        <path key={name} className={name} d={d} />
      ))}
    </svg>
  );
}

export const Token = memo(function Token({ token, nameSide }: { token: TokenLook; nameSide?: NameSide }) {
  const { id, name, label, side, portrait, emblem, wounds = 0, conditions = [], fallen, shape, seat } = token;
  const { map, held } = useBoard();
  const heldAt = useSyncExternalStore(held.subscribe, () => held.get()[seat?.mountId ?? id]);
  const { x, y } = heldAt ?? token.at;
  const [, number] = splitNumber(name);
  const states = (['hidden', 'acting', 'pressed', 'selected', 'movable'] as const).filter(
    (each) => token[each],
  );

  return (
    <button
      type="button"
      className={classes(
        'token',
        `side-${side}`,
        fallen && 'fallen',
        token.size && 'big',
        shape && `shaped ${shape.name}`,
        seat && 'seated',
        heldAt && 'held',
        ...states.map((state) => `is-${state}`),
      )}
      style={
        {
          ...placedAt({ x: x + (seat?.x ?? 0), y: y + (seat?.y ?? 0) }, map),
          '--feet': 2 * radiusOf(token),
        } as CSSProperties
      }
      data-token={id}
      aria-label={label ?? name}
      aria-pressed={token.pressed === true || token.selected === true}
    >
      <span className="token-body">
        {shape ? (
          <Shape {...shape} />
        ) : (
          <>
            <svg className="token-rim" viewBox="-50 -50 100 100" aria-hidden="true">
              <path d={RIMS[side]} />
            </svg>
            <Face emblem={emblem} picture={portrait} />
          </>
        )}
        {fallen === 'dead' && <Icon name="close" />}
      </span>
      {(portrait ?? shape) && number !== undefined && (
        <span className="token-badge number" data-text={number} />
      )}
      {conditions.length > 0 && !fallen && (
        <span className="token-badge marked" data-text={initialsOf(conditions)} />
      )}
      {token.hidden && (
        <span className="token-badge unseen">
          <Icon name="hidden" />
        </span>
      )}
      {wounds > 0 && !fallen && (
        <span className="token-wounds" style={{ '--share': wounds / DAMAGE_BOXES } as CSSProperties} />
      )}
      <span
        className={classes('token-name', nameSide)}
        data-name={name}
        data-conditions={conditions.join(', ') || undefined}
      />
    </button>
  );
}, sameJson);

import { useEffect, useRef, useState } from 'react';
import { keptOnMap, MAP_LIMITS, type MapView, type Point } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { observable } from '../../../browser/observable.ts';
import { isSamePlace, restingPlace } from './grid.ts';
import type { Carry, Drag, Press, TokenLook } from './types.ts';

/** Tokens stay where they were dropped until what it returns has settled. */
export type OnMove = (carry: Carry, keys: { altKey: boolean }) => unknown;

/** Drags tokens. `held` is where they are drawn meanwhile, by id, in place of where they stand. */
export function useCarry(map: MapView, tokens: readonly TokenLook[], onMove: OnMove | undefined) {
  const [carry] = useState(() => observable<Carry | undefined>(undefined));
  const [held] = useState(() => observable<Partial<Record<string, Point>>>({}));
  // The turn may pass in the middle of a drag, and a drop must do what the drag shows by then.
  const latest = useRef(onMove);
  useEffect(() => {
    latest.current = onMove;
  });

  function pickUp({ token: pressed, at: from }: Press): Drag | undefined {
    const token = tokens.find(({ id }) => id === pressed?.seat?.mountId) ?? pressed;
    if (!token?.movable) return undefined;
    const carried = token.selected
      ? tokens.filter((each) => each.selected && each.movable && !each.seat)
      : [token];
    const byId = <Value>(valueOf: (each: TokenLook) => Value) =>
      Object.fromEntries(carried.map((each) => [each.id, valueOf(each)]));
    const hold = (places: Partial<Record<string, Point>>) => held.set({ ...held.get(), ...places });
    const release = () => hold(byId(() => undefined));
    // A second move would start from a place that the first may never reach.
    if (carried.some(({ id }) => held.get()[id])) return { move() {}, drop() {}, cancel() {} };

    let now: Carry = { token, via: [], to: token.at, places: byId(({ at }) => at) };
    function change(fields: Partial<Carry>) {
      if (!sameJson(now, { ...now, ...fields })) now = { ...now, ...fields };
      carry.set(now);
    }

    return {
      move(pointer) {
        const shifted = ({ at }: TokenLook) => ({
          x: at.x + pointer.x - from.x,
          y: at.y + pointer.y - from.y,
        });
        const rest = (each: TokenLook) => restingPlace({ ...each, at: shifted(each) }, map);
        hold(byId((each) => keptOnMap(map, shifted(each))));
        change({ to: rest(token), places: byId(rest) });
      },
      bend() {
        if (now.via.length < MAP_LIMITS.via && !isSamePlace(now.via.at(-1) ?? token.at, now.to))
          change({ via: [...now.via, now.to] });
      },
      drop(keys) {
        carry.set(undefined);
        if (now.via.length === 0 && isSamePlace(now.to, token.at)) {
          release();
          return;
        }
        hold(now.places);
        void Promise.resolve(latest.current?.(now, keys)).finally(release);
      },
      cancel() {
        carry.set(undefined);
        release();
      },
    };
  }

  return { carry, held, pickUp };
}

import { useEffect, useRef } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import type { Drag, Press } from './types.ts';

/** The one drag that is under way. Escape calls it off, and Space bends it. */
export function useDragging(start: (press: Press) => Drag | undefined) {
  const current = useRef<{ drag: Drag; at: Point }>(undefined);

  function end() {
    const drag = current.current?.drag;
    current.current = undefined;
    return drag;
  }

  useEffect(() => {
    function intercept(event: KeyboardEvent) {
      const { key } = event;
      if (!current.current || (key !== 'Escape' && key !== ' ')) return;
      // Or Escape would also close the dialog or the panel around the map.
      event.preventDefault();
      event.stopPropagation();
      if (key === 'Escape') end()?.cancel();
      else current.current.drag.bend?.();
    }
    addEventListener('keydown', intercept, { capture: true });
    return () => {
      removeEventListener('keydown', intercept, { capture: true });
      end()?.cancel();
    };
  }, []);

  return {
    /** Where it has got to, if there is one. */
    at: () => current.current?.at,
    /** Whether there is anything to drag there. */
    begin(press: Press): boolean {
      end()?.cancel();
      const drag = start(press);
      current.current = drag && { drag, at: press.at };
      return drag !== undefined;
    },
    move(at: Point) {
      if (!current.current) return;
      current.current.at = at;
      current.current.drag.move(at);
    },
    drop: (keys: { altKey: boolean }) => end()?.drop(keys),
    cancel: () => end()?.cancel(),
  };
}

export type Dragging = ReturnType<typeof useDragging>;

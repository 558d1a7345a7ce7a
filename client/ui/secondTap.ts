/** The longest wait between the two halves of a double tap. */
const DOUBLE_TAP_MS = 500;

/** A second tap lands near the first, and a dialog is still rising when it comes. */
const NEAR_PX = 30;

let lastTap = { x: 0, y: 0, at: -Infinity };

addEventListener(
  'pointerup',
  ({ clientX: x, clientY: y }) => (lastTap = { x, y, at: performance.now() }),
  true,
);

/** A control that has appeared under the finger lets the rest of a double tap pass it by. */
export function ignoreSecondTap(control: HTMLElement | null): void {
  const { x, y, at } = lastTap;
  const remaining = at + DOUBLE_TAP_MS - performance.now();
  if (!control || remaining <= 0) return;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  if (Math.max(left - x, x - right, top - y, y - bottom) > NEAR_PX) return;
  control.style.pointerEvents = 'none';
  setTimeout(() => control.style.removeProperty('pointer-events'), remaining);
}

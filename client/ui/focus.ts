export const isShown = (element: Element | null | undefined): element is HTMLElement =>
  element instanceof HTMLElement && element.getClientRects().length > 0;

/** For what replaces the control that was just pressed, or the keyboard would start again from the top of the page. */
export function takeLostFocus(element: HTMLElement | null | undefined): void {
  const { activeElement, body } = document;
  if (activeElement === body || !isShown(activeElement)) element?.focus({ preventScroll: true });
}

/** A `ref` that takes the focus as it appears. A browser honours `autofocus` only once in a page's life. */
export const focusAtOnce = (element: HTMLElement | null) => queueMicrotask(() => element?.focus());

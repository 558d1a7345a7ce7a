export const isShown = (element: Element | null | undefined): element is HTMLElement =>
  element instanceof HTMLElement && element.getClientRects().length > 0;

/** For what replaces the control that was just pressed, or the keyboard would start again from the top of the page. */
export function takeLostFocus(element: HTMLElement | null | undefined): void {
  const { activeElement, body } = document;
  if (activeElement === body || !isShown(activeElement)) element?.focus({ preventScroll: true });
}

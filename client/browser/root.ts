import { options } from 'preact';
import { createRoot } from 'react-dom/client';
import { required } from '../../shared/required.ts';

/** What a page is drawn into. */
export function pageRoot() {
  // Effects run as soon as they are due. A key or a tap can get in ahead of a frame or a timer, and would then act
  // on what the screen showed before.
  options.requestAnimationFrame = (flush) => queueMicrotask(flush);
  return createRoot(required(document.getElementById('root'), '#root'));
}

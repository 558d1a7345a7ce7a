import { useEffect } from 'react';
import type { Viewer } from '../../../shared/engine/client.ts';
import { checkName, isWhole, type TableView } from '../../../shared/game/client.ts';
import { stored } from '../../browser/stored.ts';
import { useTable } from '../../table/index.ts';
import { charactersIn } from '../common/grouping.ts';
import { turnKey } from '../common/waiting.ts';

/** What this browser does, besides changing the tab's title, when the table waits for its player. */
export const turnAlerts = stored('turn-alerts', { chime: false, notify: false });

const NOTES_HZ = [659, 880];

const ignore = () => undefined;

let audio: AudioContext | undefined;

/** Safari keeps a context silent until it is resumed during a press, so the page has only one. */
async function wakeAudio(): Promise<AudioContext> {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

// At every press, since a phone suspends it again for a call or a locked screen.
for (const press of ['click', 'touchend', 'keydown'])
  addEventListener(press, () => turnAlerts.get().chime && void wakeAudio().catch(ignore), { capture: true });

function playNotes(context: AudioContext): void {
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * 0.16;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** On a page that has had no press yet, it waits for one, unless `signal` has called it off by then. */
export function chime(signal?: AbortSignal): void {
  wakeAudio().then((context) => signal?.aborted || playNotes(context), ignore);
}

/** Throws where a page cannot notify: without HTTPS, and on most phones. */
export function notify(title: string, body: string, tag: string): Notification {
  const notification = new Notification(title, { body, tag });
  notification.onclick = () => window.focus();
  return notification;
}

/** What the table is waiting for this player to do. It is read from the live table, even during a replay. */
function callFor(state: TableView | null, you: Viewer): { words: string; key: string } | undefined {
  if (!state || you.role !== 'player') return undefined;
  const own = state.seats[you.seatId]?.characterIds ?? [];
  const isTheirs = (id: string) =>
    own.includes(id) || own.includes(state.characters[id]?.control?.controllerId ?? '');
  if (state.turn?.acting.some(isTheirs)) return { words: 'Your turn', key: turnKey(state) };
  const asked = charactersIn(state, own)
    .filter(isWhole)
    .flatMap((hero) => hero.asked)
    .at(-1);
  return asked && { words: `Roll ${checkName(asked.check)}`, key: asked.id };
}

/** Reaches a player who is in another tab. */
export function useTurnAlerts(): void {
  const { live, you, access } = useTable();
  const { words, key } = callFor(live.state, you) ?? {};
  const name = live.state?.name ?? '';

  useEffect(() => {
    document.title = `${words ? `▶ ${words} · ` : ''}${name} · Retcon`;
  }, [words, name]);

  useEffect(() => {
    if (!words) return;
    const wanted = turnAlerts.get();
    const over = new AbortController();
    if (wanted.chime) chime(over.signal);
    const notification = wanted.notify && !document.hasFocus() && notify(words, name, access.tableId);
    return () => {
      over.abort();
      if (notification) notification.close();
    };
  }, [words, key, name, access.tableId]);
}

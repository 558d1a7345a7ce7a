import { useEffect } from 'react';
import type { Viewer } from '../../shared/engine/table/table.ts';
import { checkName } from '../../shared/game/core/checks.ts';
import { isWhole } from '../../shared/game/view/types.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import { stored } from '../stored.ts';
import { useTable } from '../table/context.ts';
import { turnKey } from './waiting.ts';

/** What this browser does, besides changing the tab's title, when the table waits for its player. */
export const turnAlerts = stored('turn-alerts', { chime: false, notify: false });

const NOTES_HZ = [659, 880];

export function chime(): void {
  const audio = new AudioContext();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.16;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
  setTimeout(() => void audio.close(), 1500);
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
  const asked = own
    .flatMap((id) => state.characters[id] ?? [])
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
    if (wanted.chime) chime();
    if (!wanted.notify || document.hasFocus()) return;
    const notification = notify(words, name, access.tableId);
    return () => notification.close();
  }, [words, key, name, access.tableId]);
}

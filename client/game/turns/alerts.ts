import { useEffect } from 'react';
import type { Viewer } from '../../../shared/engine/client.ts';
import { checkName, isWhole, type TableView } from '../../../shared/game/client.ts';
import { keepAwakeIf, play } from '../../browser/audio.ts';
import { stored } from '../../browser/stored.ts';
import { useLive, useTable } from '../../table/index.ts';
import { charactersIn } from '../common/grouping.ts';
import { turnKey } from '../common/waiting.ts';

/** What this browser does, besides changing the tab's title, when the table waits for its player. */
export const turnAlerts = stored('turn-alerts', { chime: false, notify: false });

keepAwakeIf(() => turnAlerts.get().chime);

const CHIME = [659, 880].map((hz, index) => ({ hz, after: index * 0.16, lasts: 0.7 }));

export const chime = (signal?: AbortSignal) => play(CHIME, signal);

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
  const { you, access } = useTable();
  const live = useLive();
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

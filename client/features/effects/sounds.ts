import { useEffect, useEffectEvent, useState } from 'react';
import { keepAwakeIf, play } from '../../browser/audio.ts';
import { stored } from '../../browser/stored.ts';
import { useLive, useTable } from '../../table/index.ts';
import { newsIn } from '../feed/news.ts';
import type * as Tones from './tones.ts';

export const storySounds = stored('story-sounds', false);

keepAwakeIf(storySounds.get);

/** The tones are fetched only for whoever wants them. If they cannot be, there is silence. */
const withTones = (then: (tones: typeof Tones) => void) =>
  void import('./tones.ts').then(then, () => undefined);

export function switchSounds(): void {
  storySounds.set(!storySounds.get());
  if (storySounds.get()) withTones(({ RATTLE }) => play(RATTLE));
}

/** A sound that has had to wait longer than this, for the page's first press, is dropped. */
const STALE_MS = 1000;

/** Sounds each entry as it arrives, for whoever has asked for that. */
export function useStorySounds(): void {
  const { replay } = useTable();
  const live = useLive();
  const [arrivedAt] = useState(live.seq);
  const news = newsIn(live.entries);
  const rev = news && news.rev > arrivedAt && !news.undone ? news.rev : undefined;
  const sound = useEffectEvent(() => {
    if (!news || replay || !storySounds.get()) return;
    const stale = new AbortController();
    setTimeout(() => stale.abort(), STALE_MS);
    withTones(({ tonesOf }) => play(tonesOf(news), stale.signal));
  });
  useEffect(() => {
    if (rev !== undefined) sound();
  }, [rev]);
}

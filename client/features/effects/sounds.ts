import { useEffect, useEffectEvent, useState } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { keepAwakeIf, play, type Tone } from '../../browser/audio.ts';
import { stored } from '../../browser/stored.ts';
import { useTable } from '../../table/index.ts';
import { newsIn } from '../feed/news.ts';

export const storySounds = stored('story-sounds', false);

keepAwakeIf(storySounds.get);

const RATTLE = [0, 0.05, 0.12, 0.21].map((after, index): Tone => ({
  hz: 1500 - 230 * index,
  after,
  lasts: 0.04,
  wave: 'triangle',
  volume: 0.2,
}));

const THUD: Tone = { hz: 170, toHz: 55, after: 0.28, lasts: 0.2, wave: 'triangle', volume: 0.4 };

const tune = (...notes: number[]) =>
  notes.map((hz, index): Tone => ({
    hz,
    after: 0.3 + 0.1 * index,
    lasts: 0.6,
    wave: 'triangle',
    volume: 0.18,
  }));

const STANDOUTS: Partial<Record<string, Tone[]>> = {
  critical: tune(392, 523, 784, 1047),
  'natural-20': tune(523, 659, 784),
  'natural-1': tune(311, 277, 220),
  knockout: [{ hz: 330, toHz: 60, after: 0.35, lasts: 0.9, wave: 'triangle', volume: 0.35 }],
  technique: tune(440, 554, 659, 880, 1109),
};

const tonesOf = ({ rolls, blows, standout = '' }: FeedEntry): Tone[] => [
  ...(rolls.some(({ routine }) => !routine) ? RATTLE : []),
  ...(blows?.some(({ hit }) => hit) ? [THUD] : []),
  ...(STANDOUTS[standout] ?? []),
];

export function switchSounds(): void {
  storySounds.set(!storySounds.get());
  if (storySounds.get()) play(RATTLE);
}

/** A sound that has had to wait longer than this, for the page's first press, is dropped. */
const STALE_MS = 1000;

/** Sounds each entry as it arrives, for whoever has asked for that. */
export function useStorySounds(): void {
  const { live, replay } = useTable();
  const [arrivedAt] = useState(live.seq);
  const news = newsIn(live.entries);
  const rev = news && news.rev > arrivedAt && !news.undone ? news.rev : undefined;
  const sound = useEffectEvent(() => {
    if (news && !replay && storySounds.get()) play(tonesOf(news), AbortSignal.timeout(STALE_MS));
  });
  useEffect(() => {
    if (rev !== undefined) sound();
  }, [rev]);
}

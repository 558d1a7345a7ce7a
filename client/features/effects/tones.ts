import type { FeedEntry } from '../../../shared/game/client.ts';
import type { Tone } from '../../browser/audio.ts';

export const RATTLE = [0, 0.05, 0.12, 0.21].map((after, index): Tone => ({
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

export const tonesOf = ({ rolls, blows, standout = '' }: FeedEntry): Tone[] => [
  ...(rolls.some(({ routine }) => !routine) ? RATTLE : []),
  ...(blows?.some(({ hit }) => hit) ? [THUD] : []),
  ...(STANDOUTS[standout] ?? []),
];

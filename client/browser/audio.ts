/** A note that dies away. Times are seconds, and with `toHz` it slides there. */
export interface Tone {
  hz: number;
  toHz?: number;
  after?: number;
  lasts: number;
  wave?: OscillatorType;
  volume?: number;
}

const ignore = () => undefined;

let audio: AudioContext | undefined;

/** Safari keeps a context silent until it is resumed during a press, so the page has only one. */
async function wakeAudio(): Promise<AudioContext> {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

/** At every press, since a phone suspends it again for a call or a locked screen. */
export function keepAwakeIf(isWanted: () => boolean): void {
  for (const press of ['click', 'touchend', 'keydown'])
    addEventListener(press, () => isWanted() && void wakeAudio().catch(ignore), { capture: true });
}

function sound(context: AudioContext, tones: readonly Tone[]): void {
  for (const { hz, toHz, after = 0, lasts, wave = 'sine', volume = 0.25 } of tones) {
    const start = context.currentTime + after;
    const [tone, gain] = [new OscillatorNode(context, { frequency: hz, type: wave }), new GainNode(context)];
    if (toHz) tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + lasts);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(gain).connect(context.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}

/** On a page that has had no press yet, it waits for one, unless `signal` has called it off by then. */
export function play(tones: readonly Tone[], signal?: AbortSignal): void {
  wakeAudio().then((context) => signal?.aborted || sound(context, tones), ignore);
}

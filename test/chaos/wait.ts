import { setTimeout as sleep } from 'node:timers/promises';

/** Whether the condition came true in time. */
export async function within(seconds: number, condition: () => unknown): Promise<boolean> {
  // Looks are counted, not time, so that a busy machine gets longer.
  for (let looks = seconds * 50; looks > 0; looks--) {
    if (await condition()) return true;
    await sleep(20);
  }
  return false;
}

/** Every wait of a run goes through this, so a run that hangs stops by itself and says where. */
export async function until(what: string, condition: () => unknown): Promise<void> {
  if (!(await within(90, condition))) throw new Error(`Gave up waiting for ${what}.`);
}

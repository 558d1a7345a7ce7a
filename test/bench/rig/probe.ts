// Loaded into every server, so that all are measured alike. It does nothing until it is asked.
import { Session } from 'node:inspector/promises';

export type Question = 'usage' | 'collect';

export interface Usage {
  /** User and system time of every thread, in microseconds. */
  cpu: number;
  rss: number;
  /** The JavaScript heap in use, and the buffers that it holds. */
  heap: number;
}

/** Unlike `gc()`, this also gives the young generation's spare pages back. */
async function collect() {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Disconnecting from within the inspector's own callback deadlocks.
  setImmediate(() => session.disconnect());
}

async function answer(question: Question) {
  if (question === 'collect') await collect();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({ cpu: user + system, rss, heap: heapUsed + external } satisfies Usage);
}

process.on('message', (question: Question) => void answer(question));
// A server never outlives the benchmark, and an orderly exit writes its profile.
process.on('disconnect', () => process.exit());

import { runRelay } from '../relay/run.ts';
import type { RelayFlags } from './flags.ts';

export async function relay(link: string | undefined, { discord, ...flags }: RelayFlags): Promise<void> {
  if (!link) throw new Error("Give the table's spectator link, after `relay` or in RETCON_RELAY_LINK.");
  if (!discord) throw new Error("Give the channel's webhook, after --discord or in RETCON_RELAY_DISCORD.");
  const stop = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop.abort());
  await runRelay({ ...flags, link, webhook: discord, log: console.log, signal: stop.signal });
}

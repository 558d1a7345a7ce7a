import type { Logger } from 'pino';
import type { Stamp } from '../../shared/engine/log/propose.ts';
import type { RefusalCode } from '../../shared/engine/messages/refusal.ts';
import type { Rates } from '../access/rates.ts';
import type { Store } from '../stores/store.ts';

/** Plain counts, which cost a command next to nothing. Metrics read them when scraped. */
export class Counters {
  readonly answers = new Map<RefusalCode | 'ack', number>();
  appends = 0;
  appendSeconds = 0;
  lostRaces = 0;
  reloads = 0;
  slowReaders = 0;
}

/** What all the parts of one server share. */
export interface Node {
  store: Store;
  log: Logger;
  rates: Rates;
  counters: Counters;
  stamp: () => Stamp;
}

import { z } from 'zod';
import { id } from './messages/fields.ts';
import { describeProblem } from './messages/problems.ts';
import { NO_SUCH_CHARACTER } from './messages/refusal.ts';
import type { RuleSet } from './model/rule-set.ts';

const nothing = () => undefined;
const none = () => [];

/** What a game gets for each member that it leaves out. Where secrets are at stake, each shows the least (G7). */
export const DEFAULTS = {
  version: 1,
  handDice: z.never('cannot be given in this game'),
  signals: [],
  settings: {},
  demo: [],
  describeProblem,
  upgradeEvents: (events) => events,
  authorize: nothing,
  controllerOf: nothing,
  prepare: (_, command) => command,
  arrivalIn: nothing,
  open: none,
  clockOf: nothing,
  clockDiceIn: () => ({ dice: [] }),
  reveal: none,
  withName: (game) => game,
  claims: {
    dieName: id,
    stuntTerms: {},
    notices: { rerolled: '', stunted: '' },
    openFor: 0,
    closedBy: none,
    find: nothing,
    whyClosed: () => NO_SUCH_CHARACTER,
    whyHopeless: nothing,
  },
  bookkeeping: [],
  flawIn: nothing,
  idMadeBy: nothing,
  cost: { sizeOf: () => 0, growingIn: none },
  showsPicture: () => false,
  isForGmAlone: () => true,
  compare: none,
} satisfies Partial<RuleSet>;

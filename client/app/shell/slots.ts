import { lazyPart } from '../../ui/Part.tsx';

// The parts that most viewers never open, each loaded when it is first shown.

/** The GM's main pane. The shell draws the turn order and End turn above it, and the cards in a pane of their own. */
export const GmDesk = lazyPart(async () => (await import('../desk/GmDesk.tsx')).GmDesk);

/** The body of the "Table settings" dialog. */
export const TableSettings = lazyPart(
  async () => (await import('../settings/TableSettings.tsx')).TableSettings,
);

/** At the end of a feed entry's top line, for the GM outside a replay. */
export const EntryTools = lazyPart(async () => (await import('../corrections/EntryTools.tsx')).EntryTools);

/** What waits for the GM's word, above the panes. */
export const GmRequests = lazyPart(async () => (await import('../desk/GmRequests.tsx')).GmRequests);

/** The GM's menu at the foot of a card. */
export const CharacterTools = lazyPart(
  async () => (await import('../desk/CharacterTools.tsx')).CharacterTools,
);

/** A strip across the foot of the page. The shell opens it, and its "Return to live" closes it. */
export const Timeline = lazyPart(async () => (await import('../../features/timeline/Timeline.tsx')).Timeline);

/** A page of its own, outside any TableProvider. */
export const Overlay = lazyPart(async () => (await import('../overlay/Overlay.tsx')).Overlay);

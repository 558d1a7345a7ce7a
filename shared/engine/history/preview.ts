import { isClaim, isCorrection } from '../model/corrections.ts';
import type { TableHistory } from './history.ts';
import { checkRequest } from '../log/propose.ts';
import { resumable } from '../log/resumable.ts';
import type { Work } from '../log/work.ts';
import type { Mentions } from '../messages/mentions.ts';
import { isRefusal, type Refusal } from '../messages/refusal.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import { ownedBy, type Request } from '../table/permission.ts';
import { hiddenAt } from '../table/sight.ts';
import type { Table, Viewer } from '../model/table.ts';
import { previewingCorrection } from '../corrections/consequences.ts';
import { tableViewpoint } from '../views/viewpoint.ts';

export interface PreviewRequest<Command extends Mentions = Mentions> extends Omit<
  Request<Command>,
  'sender'
> {
  ahead?: boolean;
  skip?: number;
}

/** Whatever this seed rolls is thrown away. */
const PREVIEW_STAMP = { id: 'preview', at: 0, seed: 'preview' };

/** What a command would do. It is authorized and checked as the command is, and nothing is stored. */
export async function preview<Command extends Mentions>(
  history: TableHistory,
  table: Table,
  viewer: Viewer,
  request: PreviewRequest<Command>,
): Promise<object | Refusal> {
  const { rules } = history;
  const { command, dice, force, skip } = request;
  if (isGameCommand(rules, command))
    return history.inTurns(previewingGameCommand(rules, table, viewer, request));
  const step = await history.propose(table, { sender: viewer, command, dice, force, stamp: PREVIEW_STAMP });
  if (isRefusal(step)) return step;
  // The second die of a re-roll is fixed by its entry's seed, so a preview must not tell how it comes out.
  // What any other correction comes to is worded for the GM alone (G7).
  return viewer.role === 'gm' && isCorrection(command) && !isClaim(command)
    ? history.inTurns(previewingCorrection(rules, table, step, skip))
    : { rolls: [] };
}

export function* previewingGameCommand(
  rules: RuleSet,
  table: Table,
  viewer: Viewer,
  { command, dice, force, ahead }: PreviewRequest,
): Work<object | Refusal> {
  const refusal = checkRequest(rules, table, { sender: viewer, command, dice, force });
  if (refusal) return refusal;
  const { game } = table;
  const seeing = { byPlayer: viewer.role === 'player', isHidden: hiddenAt(rules, table) };
  const input = { seq: table.seq + 1, seed: PREVIEW_STAMP.seed, force, ahead, ...seeing };
  const viewpoint = tableViewpoint(rules, table, viewer);
  const owns = viewer.role === 'player' ? ownedBy(table, viewer.seatId) : undefined;
  return yield* resumable(rules, (fold) =>
    rules.preview(game, rules.prepare(game, command, owns), { ...input, fold }, viewpoint),
  );
}

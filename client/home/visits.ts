import type { Viewer } from '../../shared/engine/table/table.ts';
import type { Access, TableView } from '../connection/index.ts';
import { stored } from '../stored.ts';

/** A table that this browser has sat at, by one link. */
export interface Visit {
  tableId: string;
  token: string;
  role: Viewer['role'];
  tableName: string;
  origin?: TableView['origin'];
  seatName?: string;
  at: number;
}

/** The latest first. */
export const visits = stored<Visit[]>('tables', []);

/** Whose a token is: "gm", "invite", "spectator" or a seat's id. That outlasts a reset. */
export const linkOf = (token: string) => token.replace(/\..*/s, '');

export function rememberVisit(visit: Omit<Visit, 'at'>) {
  const isReplaced = ({ tableId, token }: Visit) =>
    tableId === visit.tableId && linkOf(token) === linkOf(visit.token);
  visits.set([{ ...visit, at: Date.now() }, ...visits.get().filter((each) => !isReplaced(each))]);
}

export const forgetVisit = ({ token }: Pick<Access, 'token'>) =>
  visits.set(visits.get().filter((visit) => visit.token !== token));

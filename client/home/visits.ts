import type { Viewer } from '../../shared/table/table.ts';
import type { Access } from '../connection/index.ts';
import { stored } from '../stored.ts';

/** A table that this browser has sat at, in one role. */
export interface Visit {
  tableId: string;
  token: string;
  role: Viewer['role'];
  tableName: string;
  seatName?: string;
  at: number;
}

/** The latest first. */
export const visits = stored<Visit[]>('tables', []);

export function rememberVisit(visit: Omit<Visit, 'at'>) {
  const others = visits.get().filter(({ tableId, role }) => tableId !== visit.tableId || role !== visit.role);
  visits.set([{ ...visit, at: Date.now() }, ...others]);
}

export const forgetVisit = ({ token }: Pick<Access, 'token'>) =>
  visits.set(visits.get().filter((visit) => visit.token !== token));

import type { Visit } from '../../shared/engine/client.ts';
import type { Access } from '../connection/index.ts';
import { stored } from './stored.ts';

/** The latest first. */
export const visits = stored<Visit[]>('tables', []);

/** Whose a token is: "gm", "invite", "spectator" or a seat's id. That outlasts a reset. */
export const linkOf = (token: string) => token.replace(/\..*/s, '');

export const isSameLink = (one: Omit<Visit, 'at'>, other: Omit<Visit, 'at'>) =>
  one.tableId === other.tableId && linkOf(one.token) === linkOf(other.token);

export function rememberVisit(visit: Omit<Visit, 'at'>) {
  visits.set([{ ...visit, at: Date.now() }, ...visits.get().filter((each) => !isSameLink(each, visit))]);
}

export const forgetVisit = ({ token }: Pick<Access, 'token'>) =>
  visits.set(visits.get().filter((visit) => visit.token !== token));

import { connect, type Access, type Connection } from '../connection/index.ts';
import { accessBy, findToken } from './address.ts';

let early: Connection | undefined;

/** Joins the table that this page's link is for, before there is anything to show it with. */
export function connectEarly(): void {
  const access = accessBy(findToken());
  if (access) early = connect(access);
}

/** That connection, for the first who asks, if it is the one that they want. */
export function takeEarly({ token }: Access): Connection | undefined {
  const held = early;
  early = undefined;
  if (held?.getSnapshot().access.token === token) return held;
  held?.close();
  return undefined;
}

import { Session } from '../history/session.ts';
import { CAST, type Script, type ScriptedMove } from './script.ts';

const playMove = (session: Session, { dice, ...command }: ScriptedMove) => session.do(command, { dice });

/** A new table, just before the script's own command. */
export async function setUpFor({ setUp }: Script): Promise<Session> {
  const session = new Session('script');
  for (const sheet of CAST) await session.create(sheet);
  for (const move of setUp) await playMove(session, move);
  return session;
}

/** It throws if a move is refused, or if the script's own command does nothing. */
export async function playScript(script: Script): Promise<Session> {
  const session = await setUpFor(script);
  await playMove(session, script.move);
  if (!session.log.at(-1)?.events.length) throw new Error(`${script.move.type} does nothing in its script.`);
  return session;
}

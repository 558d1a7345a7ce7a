import { subjectsOf } from '../../../shared/engine/client.ts';
import { counted, signed } from '../../../shared/english.ts';
import { isWhole, type RollsPreview } from '../../../shared/game/client.ts';
import {
  SendRefusal,
  useCommand,
  usePressed,
  usePreview,
  useLive,
  useTable,
  type CommandOf,
  type Sender,
} from '../../table/index.ts';
import { Button, classes, IconButton } from '../../ui/index.ts';
import { useRemember } from '../common/controls/lastActions.ts';
import { needsNoWarning } from '../common/controls/useActor.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { percent } from '../common/forms/index.ts';
import { isWaiting } from '../common/waiting.ts';
import '../common/controls/blow-row.css';

type Blow = CommandOf<'Attack' | 'GroupAttack'>;

/** The chance to hit, or only the bonus where the Defense is secret. */
function describeChance({ rolls }: RollsPreview): string {
  const attacks = rolls.filter(({ name }) => name === 'attack');
  const { odds, bonus } = attacks[0] ?? {};
  const chance = typeof odds === 'number' ? percent(odds) : bonus !== undefined && signed(bonus);
  return [attacks.length > 1 && counted(attacks.length, 'attack'), chance && `${chance} to hit`]
    .filter(Boolean)
    .join(', ');
}

/** A blow's preview, and what a press does: it is sent, unless its form has something to ask or to warn of. */
function useBlow(command: Blow, sender: Sender) {
  const { state, plays } = useTable();
  const live = useLive();
  const { press } = usePressed();
  const remember = useRemember();
  const close = () => press(undefined);
  const open = useOpenForm(close);
  const characterIds = [...subjectsOf(command)];
  const [attackerId = ''] = characterIds;
  const character = state.characters[attackerId];
  const ahead = isWaiting(state, attackerId);
  const { result, refusal } = usePreview(command, { ahead });
  // The forms need the sheet, which whoever only gives orders has not got.
  const hasForm = character !== undefined && isWhole(character) && plays(attackerId);
  const isSafe = result
    ? !result.strains && !result.lapsing
    : hasForm && needsNoWarning({ state, characterIds, character });
  const needsForm =
    ahead || refusal !== undefined || !isSafe || live.status !== 'live' || state.settings.handDice;

  async function send() {
    if (!(await sender.send(command))) return;
    remember(command);
    close();
  }

  const openForm = hasForm ? () => open(command) : undefined;
  return { result, refusal, ahead, openForm, strike: (needsForm && openForm) || (() => void send()) };
}

interface BlowRowProps {
  /** The weapon's. */
  name: string;
  /** What a hit does. */
  effect?: string;
  command: Blow;
  /** By their verbs. Each is offered if the rules would allow it. */
  otherWays?: Record<string, Blow>;
}

/** One weapon against one target, in one press. */
export function BlowRow({ name, effect, command, otherWays = {} }: BlowRowProps) {
  const sender = useCommand();
  const { result, refusal, ahead, openForm, strike } = useBlow(command, sender);
  const verb =
    command.type === 'GroupAttack'
      ? 'All attack'
      : result?.moves
        ? `Move ${result.moves} ft and attack`
        : 'Attack';
  const details = [result && describeChance(result), effect, !command.lethal && 'non-lethal'];
  return (
    <div className="blow-row" role="group" aria-label={name}>
      <Button
        className={classes('blow', refusal !== undefined && 'blocked')}
        variant={ahead || refusal ? 'plain' : 'primary'}
        detail={refusal ?? details.filter(Boolean).join(' · ')}
        pending={sender.pending}
        onClick={strike}
      >
        {verb}: {name}
      </Button>
      {openForm && <IconButton icon="more" label={`More options for ${name}`} onClick={openForm} />}
      {Object.keys(otherWays).length > 0 && (
        <div className="other-ways">
          {Object.entries(otherWays).map(([way, other]) => (
            <OtherWay key={way} verb={way} command={other} sender={sender} />
          ))}
        </div>
      )}
      <SendRefusal sender={sender} />
    </div>
  );
}

function OtherWay({ verb, command, sender }: { verb: string; command: Blow; sender: Sender }) {
  const { result, refusal, strike } = useBlow(command, sender);
  if (refusal !== undefined) return null;
  // It has its place before its preview comes, so that it does not push another button from under a finger.
  return (
    <Button
      small
      disabled={!result}
      detail={result && describeChance(result)}
      pending={sender.pending}
      onClick={strike}
    >
      {verb}
    </Button>
  );
}

import { own } from '../../../shared/own.ts';
import type { WholeView } from '../../connection/index.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { gathered } from '../common/grouping.ts';

/** The action that ends each of these conditions. */
const REMEDIES = {
  prone: { action: 'stand-up', verb: 'stand up' },
  disarmed: { action: 'pick-up', verb: 'pick up' },
  fired: { action: 'reload', verb: 'reload' },
} as const;

/** What a group's conditions call for, in one press for all who have them. */
export function GroupRemedies({ members }: { members: WholeView[] }) {
  const { handDice } = useTable().state.settings;
  const sender = useCommand();
  const open = useOpenForm();
  const needs = members.flatMap(({ id, conditions }) =>
    conditions.flatMap(({ key, weapon, detail = '' }) => {
      const remedy = own(REMEDIES, key);
      return remedy
        ? { id, weapon, action: remedy.action, label: `All ${remedy.verb} ${detail}`.trim() }
        : [];
    }),
  );
  return (
    <>
      <div className="row">
        {gathered(needs, ({ label }) => label).map((alike) => {
          const [{ label, action, weapon }] = alike;
          const characterIds = [...new Set(alike.map(({ id }) => id))];
          const command = { type: 'GroupAction', characterIds, action, weapon } as const;
          const act = () => (handDice && action === 'reload' ? open(command) : void sender.send(command));
          return (
            <Button key={label} small icon="next" pending={sender.pending} onClick={act}>
              {label}
            </Button>
          );
        })}
        <Button
          small
          onClick={() =>
            open({ type: 'GroupAction', characterIds: members.map(({ id }) => id), action: 'move' })
          }
        >
          Act together…
        </Button>
      </div>
      <SendRefusal sender={sender} />
    </>
  );
}

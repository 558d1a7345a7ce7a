import { useState } from 'react';
import type { Visit } from '../../../shared/engine/client.ts';
import { useObserved } from '../../browser/observable.ts';
import { BASE } from '../../browser/site.ts';
import { forgetVisit, visits } from '../../browser/visits.ts';
import { makeLink } from '../../connection/index.ts';
import { describeTable } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Button, Dialog, FormActions, IconButton } from '../../ui/index.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const ROLES = { gm: 'As the GM', player: 'As a player', spectator: 'Watching' };

const addressOf = (visit: Visit) => makeLink({ base: BASE, ...visit });

export function Visits() {
  const all = useObserved(visits);
  const [leaving, setLeaving] = useState<Visit>();
  const close = () => setLeaving(undefined);
  if (!all.length) return null;

  return (
    <section className="panel stack tight" aria-label="Your tables">
      <h2>Your tables</h2>
      <ul className="visits">
        {all.map((visit) => (
          <li key={visit.token}>
            <div className="grow">
              <a href={addressOf(visit)}>{visit.tableName}</a>
              <p className="hint">
                {visit.seatName ? `As ${visit.seatName}` : ROLES[visit.role]} · {DATE.format(visit.at)} ·{' '}
                {describeTable(visit.tableId, visit.origin)}
              </p>
            </div>
            <IconButton
              small
              icon="close"
              label={`Forget ${visit.tableName}`}
              onClick={() => setLeaving(visit)}
            />
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog title={`Forget ${leaving.tableName}?`} onClose={close}>
          <CopyField
            label="Your link"
            hint="The table stays on the server, but you need this link to get back in."
            value={addressOf(leaving)}
          />
          <FormActions>
            <Button onClick={close}>Keep it</Button>
            <Button
              variant="danger"
              onClick={() => {
                forgetVisit(leaving);
                close();
              }}
            >
              Forget it
            </Button>
          </FormActions>
        </Dialog>
      )}
    </section>
  );
}

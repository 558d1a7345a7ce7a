import { useState } from 'react';
import type { NewTable } from '../../../shared/engine/client.ts';
import type { Edition } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { BASE } from '../../browser/site.ts';
import { createTable, importTable, makeLink } from '../../connection/index.ts';
import { useServerInfo } from '../../features/hosting/host-key.ts';
import { HostKeyField, HostOnly } from '../../features/hosting/HostKeyField.tsx';
import { EDITIONS } from '../../game/damage/editions.ts';
import { Checkbox, FileButton, NameField, Select } from '../../ui/fields/index.ts';
import { Button, Disclosure, Form, Progress, RefusalNotice, Submit, useTask } from '../../ui/index.ts';

const DEMO_NAME = 'The Isle of Teeth';
const MEGABYTE = 1024 * 1024;

export function Start() {
  const [name, setName] = useState('');
  const [fatigue, setFatigue] = useState<Edition>('track');
  const [handDice, setHandDice] = useState(false);
  const [key, setKey] = useState('');
  const [work, setWork] = useState<{ label: string; fraction?: number }>({ label: '' });
  const { run, pending, refusal } = useTask();
  const server = useServerInfo();
  const settings = { fatigue, handDice };

  const open = (label: string, make: (key?: string) => Promise<NewTable>) =>
    run(async () => {
      setWork({ label });
      const { tableId, tokens } = await make(key.trim() || undefined);
      location.assign(makeLink({ base: BASE, tableId, token: tokens.gm }));
    });

  const openFile = (file: File) =>
    open(`Sending and checking ${file.name}`, async (hostKey) => {
      if (file.size > LIMITS.importBytes)
        throw new Error(
          `An upload is at most ${LIMITS.importBytes / MEGABYTE} MB. The host can import a larger file, with "retcon import".`,
        );
      return importTable(BASE, file, hostKey, (fraction) => setWork(({ label }) => ({ label, fraction })));
    });

  if (server?.hostOnly) {
    return (
      <section className="panel stack" aria-label="Join a table">
        <h2>Join a table</h2>
        <p className="story">Open the invite link from your GM.</p>
        <HostOnly />
      </section>
    );
  }

  return (
    <section className="panel stack" aria-label="Start a table">
      <h2>Start a table</h2>
      <HostKeyField value={key} onChange={setKey} />
      <Form
        enterSubmits
        onSubmit={() =>
          open('Setting the table', (hostKey) => createTable(BASE, { name, settings }, hostKey))
        }
      >
        <div className="stack tight">
          <NameField
            label="Table name"
            placeholder="Thursday’s voyage"
            required
            value={name}
            onChange={setName}
          />
          <Disclosure summary="House rules">
            <Select
              label="Failing Resilience costs"
              options={EDITIONS}
              value={fatigue}
              onChange={setFatigue}
            />
            <Checkbox label="Players may throw physical dice" checked={handDice} onChange={setHandDice} />
          </Disclosure>
        </div>
        <Submit pending={pending}>Start as the GM</Submit>
      </Form>
      <div className="stack home-or">
        <p className="hint">Or look around first. The demo has four heroes, a T-Rex and a hidden villain.</p>
        <div className="row">
          <Button
            icon="play"
            pending={pending}
            onClick={() =>
              void open('Setting the table', (hostKey) =>
                createTable(BASE, { name: DEMO_NAME, demo: true, settings }, hostKey),
              )
            }
          >
            Open the demo
          </Button>
          <FileButton pending={pending} onFile={openFile}>
            Import a table
          </FileButton>
        </div>
      </div>
      {pending && <Progress {...work} />}
      <RefusalNotice message={refusal} />
      <p className="hint">Here to play? Open the invite link from your GM.</p>
    </section>
  );
}

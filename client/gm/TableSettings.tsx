import { useState } from 'react';
import { Tabs } from '../ui/Tabs.tsx';
import { HouseRules } from './settings/HouseRules.tsx';
import { Pictures } from './settings/Pictures.tsx';
import { Records } from './settings/Records.tsx';
import { Seats } from './settings/Seats.tsx';
import { SharedLinks } from './settings/SharedLinks.tsx';
import './TableSettings.css';

const TABS = (['Seats', 'Links', 'Rules', 'Pictures', 'Records'] as const).map((value) => ({
  value,
  label: value,
}));

export function TableSettings() {
  const [page, setPage] = useState<(typeof TABS)[number]['value']>('Seats');
  return (
    <Tabs label="Table settings" tabs={TABS} value={page} onChange={setPage}>
      <div className="settings-page stack" hidden={page === 'Rules'}>
        {page === 'Seats' && <Seats />}
        {page === 'Links' && <SharedLinks />}
        {page === 'Pictures' && <Pictures />}
        {page === 'Records' && <Records />}
      </div>
      {/* It stays mounted, so that its edits outlive a look at another tab. */}
      <div className="settings-page stack" hidden={page !== 'Rules'}>
        <HouseRules />
      </div>
    </Tabs>
  );
}

import { useState } from 'react';
import { wordOptions } from '../../ui/fields/index.ts';
import { Tabs } from '../../ui/fields/Tabs.tsx';
import { HouseRules } from './HouseRules.tsx';
import { Pictures } from './Pictures.tsx';
import { Records } from './Records.tsx';
import { Seats } from './Seats.tsx';
import { SharedLinks } from './SharedLinks.tsx';
import '../../ui/page/settings.css';

const TABS = wordOptions(['Seats', 'Links', 'Rules', 'Pictures', 'Records'] as const);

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

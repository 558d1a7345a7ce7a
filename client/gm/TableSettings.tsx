import { useState } from 'react';
import { Tabs } from '../ui/Tabs.tsx';
import { HouseRules } from './settings/HouseRules.tsx';
import { Records } from './settings/Records.tsx';
import { Seats } from './settings/Seats.tsx';
import { SharedLinks } from './settings/SharedLinks.tsx';
import './TableSettings.css';

const PAGES = { Seats, Links: SharedLinks, Rules: HouseRules, Records };
type Page = keyof typeof PAGES;
const TABS = (Object.keys(PAGES) as Page[]).map((value) => ({ value, label: value }));

export function TableSettings() {
  const [page, setPage] = useState<Page>('Seats');
  const Shown = PAGES[page];
  return (
    <Tabs label="Table settings" tabs={TABS} value={page} onChange={setPage}>
      <div className="settings-page stack">
        <Shown />
      </div>
    </Tabs>
  );
}

import { useId, type ReactNode } from 'react';
import { indexAfterKey } from '../arrowKeys.ts';
import { reportProblemIn } from '../validity.ts';
import type { Option } from './fields.tsx';
import type { Bound } from './bind.ts';
import './Tabs.css';

interface TabsProps<Value extends string> extends Bound<Value> {
  label: string;
  tabs: readonly Option<Value>[];
  /** The chosen tab's panel. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  const id = useId();

  function turnTo(next: Value) {
    if (reportProblemIn(document.getElementById(id))) return;
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <div className="stack">
      <div className="tabs" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}-${tab.value}`}
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => turnTo(tab.value)}
            onKeyDown={(event) => {
              const next = tabs[indexAfterKey(event.key, index, tabs.length) ?? -1];
              if (!next) return;
              event.preventDefault();
              turnTo(next.value);
            }}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${value}`} className="stack">
        {children}
      </div>
    </div>
  );
}

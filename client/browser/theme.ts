import { stored } from './stored.ts';

/** Null follows the system. */
const theme = stored<'light' | 'dark' | null>('theme', null);

export function followTheme() {
  const apply = () => (document.documentElement.dataset.theme = theme.get() ?? 'system');
  apply();
  theme.subscribe(apply);
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme.get() ?? system) === 'dark' ? 'light' : 'dark';
  theme.set(next === system ? null : next);
}

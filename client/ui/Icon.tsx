import { memo } from 'react';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bell: 'M6 17V10a6 6 0 0112 0v7l2 2H4zM10 22h4',
  bolt: 'M13 2L4 14h7l-1 8 10-13h-7z',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  check: 'M4 13l5 5L20 6',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1',
  down: 'M5 9l7 7 7-7',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  eraser: 'M9 20l-6-6L14 3l8 8-9 9zM8 9l8 8M13 20h8',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  fork: 'M7 21V3M7 16c0-6 11-2 11-11M15 7l3-3 3 3',
  grid: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  hidden: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20L20 4',
  link: 'M10 14a4 4 0 006 0l4-4a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-4 4a4 4 0 006 6l1-1',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  minus: 'M5 12h14',
  moon: 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10',
  more: 'M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2',
  move: 'M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3',
  next: 'M9 5l7 7-7 7',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M3 21l1-5L17 3l4 4L8 20zM14 6l4 4',
  people: 'M9 4a4 4 0 100 8 4 4 0 000-8M2 21c0-8 14-8 14 0M17 5a3.5 3.5 0 010 6M19 16c2 1 3 3 3 5',
  picture: 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8v.01',
  play: 'M7 4l13 8-13 8z',
  plus: 'M5 12h14M12 5v14',
  point: 'M12 6a6 6 0 100 12 6 6 0 000-12M12 2v5M12 17v5M2 12h5M17 12h5M12 12v.01',
  redo: 'M16 4l5 5-5 5M21 9H9a5.5 5.5 0 000 11h4',
  repeat: 'M20 4v5h-5M20 9a8.5 8.5 0 10.5 5',
  ruler: 'M2 16L16 2l6 6L8 22zM7 11l2.5 2.5M11 7l2.5 2.5',
  search: 'M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6',
  select: 'M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2',
  send: 'M21 3L3 10l8 3 3 8zM21 3L11 13',
  settings: 'M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5',
  shield: 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15z',
  spark: 'M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10',
  star: 'M12 3l2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7 9.3 9z',
  sword: 'M21 3h-5L7 14l3 3 11-9zM5 12l7 7M8 16l-5 5',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14',
  undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4',
  upload: 'M12 16V4M7 9l5-5 5 5M4 20h16',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.01',
} as const;

export type IconName = keyof typeof PATHS;

/** Always decoration: whatever holds it says the same in words. */
export const Icon = memo(function Icon({ name }: { name: IconName }) {
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
});

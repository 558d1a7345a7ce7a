import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { indexAfterKey } from './arrowKeys.ts';
import { Button, IconButton, type ButtonProps } from './Button.tsx';
import { classes } from './classes.ts';
import { useFresh } from './fresh.ts';
import { Icon, type IconName } from './Icon.tsx';
import './Menu.css';

export interface MenuItem {
  label: string;
  icon?: IconName;
  danger?: boolean;
  onSelect: () => unknown;
}

interface MenuProps extends Pick<ButtonProps, 'icon' | 'small' | 'variant' | 'children'> {
  /** The button's name. Without children, the button shows only its icon. */
  label: string;
  /** A false stands for an item that does not apply. */
  items: readonly (MenuItem | false)[];
}

const MARGIN = 6;

/** Under its button, or above it where there is no room. */
function place(menu: HTMLElement, button: HTMLElement) {
  const { top, bottom, right } = button.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight + 2 * MARGIN < innerHeight;
  menu.style.top = `${Math.max(MARGIN, fitsBelow ? bottom + MARGIN : top - menu.offsetHeight - MARGIN)}px`;
  menu.style.left = `${Math.max(MARGIN, right - menu.offsetWidth)}px`;
}

export function Menu({ label, items, children, icon, ...look }: MenuProps) {
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const [open, setOpen] = useState(false);
  const trigger = {
    ...look,
    ref: setButton,
    'aria-haspopup': 'menu',
    'aria-expanded': open,
    onClick: () => setOpen(!open),
  } as const;

  return (
    <>
      {children ? (
        <Button {...trigger} icon={icon} aria-label={label}>
          {children}
        </Button>
      ) : (
        <IconButton {...trigger} icon={icon ?? 'more'} label={label} />
      )}
      {open && button && (
        <Items
          label={label}
          items={items.filter((item) => item !== false)}
          button={button}
          setOpen={setOpen}
        />
      )}
    </>
  );
}

interface ItemsProps {
  label: string;
  items: MenuItem[];
  button: HTMLElement;
  setOpen: (open: boolean) => void;
}

function Items({ label, items, button, setOpen }: ItemsProps) {
  const menu = useRef<HTMLDivElement>(null);
  useFresh();
  const focusItem = (index: number) => menu.current?.querySelectorAll('button')[index]?.focus();

  useLayoutEffect(() => {
    if (menu.current) place(menu.current, button);
    focusItem(0);
  }, [button]);

  useEffect(() => {
    const dismiss = (event: Event) => {
      if (!event.composedPath().some((each) => each === menu.current || each === button)) setOpen(false);
    };
    addEventListener('pointerdown', dismiss);
    return () => removeEventListener('pointerdown', dismiss);
  }, [button, setOpen]);

  function close() {
    setOpen(false);
    button.focus();
  }

  // Outside the pane that would clip it, and inside any modal dialog, or it could not be pressed.
  return createPortal(
    <div ref={menu} role="menu" aria-label={label} className="menu">
      {items.map((item, index) => (
        <button
          key={item.label}
          type="button"
          role="menuitem"
          tabIndex={-1}
          className={classes('line', item.danger && 'danger')}
          onClick={() => {
            close();
            item.onSelect();
          }}
          onKeyDown={(event) => {
            const next = indexAfterKey(event.key, index, items.length);
            if (event.key === 'Tab' || event.key === 'Escape') close();
            if (event.key === 'Escape' || next !== undefined) event.preventDefault();
            if (next !== undefined) focusItem(next);
          }}
        >
          {item.icon && <Icon name={item.icon} />}
          {item.label}
        </button>
      ))}
    </div>,
    button.closest('dialog') ?? document.body,
  );
}

import { useId, useLayoutEffect, useRef, useState } from 'react';
import { indexAfterKey } from './arrowKeys.ts';
import { Button, IconButton, type ButtonProps } from './Button.tsx';
import { classes } from './classes.ts';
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
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const shown = items.filter((item) => item !== false);
  const focusItem = (index: number) => menu.current?.querySelectorAll('button')[index]?.focus();

  useLayoutEffect(() => {
    if (!open || !menu.current || !button.current) return;
    place(menu.current, button.current);
    focusItem(0);
  }, [open]);

  const close = () => {
    menu.current?.hidePopover();
    button.current?.focus();
  };
  const trigger = { ...look, popoverTarget: id, 'aria-haspopup': 'menu', 'aria-expanded': open } as const;

  return (
    <>
      {children ? (
        <Button {...trigger} ref={button} icon={icon} aria-label={label}>
          {children}
        </Button>
      ) : (
        <IconButton {...trigger} ref={button} icon={icon ?? 'more'} label={label} />
      )}
      <div
        ref={menu}
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        className="menu"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open &&
          shown.map((item, index) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              className={classes(item.danger && 'danger')}
              onClick={() => {
                close();
                item.onSelect();
              }}
              onKeyDown={(event) => {
                if (event.key === 'Tab') close();
                const next = indexAfterKey(event.key, index, shown.length);
                if (next === undefined) return;
                event.preventDefault();
                focusItem(next);
              }}
            >
              {item.icon && <Icon name={item.icon} />}
              {item.label}
            </button>
          ))}
      </div>
    </>
  );
}

import { useReducer } from 'react';

/** Preact puts a control's value back only when it draws it, so this draws it again even if the change is not taken. */
export function useControlled<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw();
  };
}

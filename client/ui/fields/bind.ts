/** The props of a control that shows a value and changes it. */
export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Each gives the props that tie a control to one field of an object. */
export interface Bindings<Values> {
  field: <Name extends keyof Values>(name: Name) => Bound<Values[Name]>;
  /** For a text field, whose field is left out while it is blank. */
  text: (name: keyof Values) => Bound<string>;
  /** For a checkbox, whose field is left out unless it is ticked. */
  flag: (name: keyof Values) => { checked: boolean; onChange: (checked: boolean) => void };
}

export function bind<Values>(values: Values, change: (fields: Partial<Values>) => void): Bindings<Values> {
  const set = (name: keyof Values, value: unknown) => change({ [name]: value } as Partial<Values>);
  return {
    field: (name) => ({ value: values[name], onChange: (value) => set(name, value) }),
    text: (name) => ({
      value: (values[name] ?? '') as string,
      onChange: (text) => set(name, text.trim() ? text : undefined),
    }),
    flag: (name) => ({ checked: Boolean(values[name]), onChange: (on) => set(name, on || undefined) }),
  };
}

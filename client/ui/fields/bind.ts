/** Each gives the props that tie a control to one field of an object. */
export interface Bindings<Values> {
  field: <Name extends keyof Values>(
    name: Name,
  ) => { value: Values[Name]; onChange: (value: Values[Name]) => void };
  /** For a checkbox, whose field is left out unless it is ticked. */
  flag: (name: keyof Values) => { checked: boolean; onChange: (checked: boolean) => void };
}

export function bind<Values>(values: Values, change: (fields: Partial<Values>) => void): Bindings<Values> {
  const set = (name: keyof Values, value: unknown) => change({ [name]: value } as Partial<Values>);
  return {
    field: (name) => ({ value: values[name], onChange: (value) => set(name, value) }),
    flag: (name) => ({ checked: Boolean(values[name]), onChange: (on) => set(name, on || undefined) }),
  };
}

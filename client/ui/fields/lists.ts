// The oldest browser that shows the overlay has no `with` or `toSpliced`.

export const withItemAt = <Item>(items: readonly Item[], index: number, item: Item) =>
  items.map((each, at) => (at === index ? item : each));

export const withoutItemAt = <Item>(items: readonly Item[], index: number) =>
  items.filter((_, at) => at !== index);

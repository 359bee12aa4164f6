interface MapConstructor {
  /** Narrows the standard declaration: a group is never empty. */
  groupBy<Key, Item>(items: Iterable<Item>, getKey: (item: Item, index: number) => Key): Map<Key, [Item, ...Item[]]>;
}

interface JSON {
  parse(text: string, reviver: (this: object, key: string, value: unknown, context: { source?: string }) => unknown): unknown;
  rawJSON(text: string): { readonly rawJSON: string };
  isRawJSON(value: unknown): value is { readonly rawJSON: string };
}

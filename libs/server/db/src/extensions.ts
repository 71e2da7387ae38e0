/**
 * A place where a shared library lets any module take part in its transactions, without knowing
 * that module. Where the work can wait for the commit, use an event instead.
 */
export interface ExtensionPoint<Value> {
  /** For a module's `extensions`. */
  extend(value: Value): Extension;
  /** What the running modules gave, in their order. */
  read(tx: { extensions: readonly Extension[] }): Value[];
}

export interface Extension {
  point: string;
  value: unknown;
}

export function defineExtensionPoint<Value>(name: string): ExtensionPoint<Value> {
  return {
    extend: (value) => ({ point: name, value }),
    read: ({ extensions }) =>
      extensions.filter(({ point }) => point === name).map(({ value }) => value as Value),
  };
}

export type RowMode = 'object' | 'array';

export interface Connection {
  query(text: string, values: unknown[], rowMode: RowMode): Promise<unknown[]>;
  /** Several statements, without parameters. */
  script(text: string): Promise<void>;
}

export interface Driver {
  query: Connection['query'];
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Whether the database answers, asked on a connection that requests cannot take. */
  ping(): Promise<boolean>;
  /** Tells the other replicas, if it can. */
  broadcast(message: string): void;
  /** `message` is left out where some may have been missed. */
  onBroadcast(listener: (message?: string) => void): void;
  close(): Promise<void>;
}

function parseInt8(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError('A bigint is too large to be exact.');
  return value;
}

const asText = (text: string): string => text;

/** By type id, so that both drivers give the same values. Drizzle parses the times itself. */
export const TYPE_PARSERS: Record<number, (text: string) => unknown> = {
  20: parseInt8,
  1082: asText, // date
  1114: asText, // timestamp
  1184: asText, // timestamptz
  1186: asText, // interval
};

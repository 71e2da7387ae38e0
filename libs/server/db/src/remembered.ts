import type { Signals } from './signals';

/** For a signal that was lost, and for a change made by hand in SQL. */
const KEPT_MS = 2000;

export type Remember = <Value>(topic: string, read: () => Promise<Value>) => Promise<Value>;

interface Memory {
  changedAt: number;
  kept?: { value: unknown; until: number };
}

/** Gives a `Remember` for a reader that begins now. A transaction may go on seeing this moment. */
export function createMemories(signals: Signals): () => Remember {
  const memories = new Map<string, Memory>();

  function memoryOf(topic: string): Memory {
    const known = memories.get(topic);
    if (known) return known;
    const memory: Memory = { changedAt: -Infinity };
    memories.set(topic, memory);
    signals.on(topic, () =>
      Object.assign(memory, { changedAt: performance.now(), kept: undefined }),
    );
    return memory;
  }

  return () => {
    const beganAt = performance.now();
    return async <Value>(topic: string, read: () => Promise<Value>) => {
      const memory = memoryOf(topic);
      const now = performance.now();
      if (memory.kept && now < memory.kept.until) return memory.kept.value as Value;
      // Callers do not share a read, which may be part of a transaction that fails.
      const value = await read();
      if (memory.changedAt < beganAt) memory.kept = { value, until: now + KEPT_MS };
      return value;
    };
  };
}

import { refresh, useCall } from '@krapao/api-client';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { getPulse, type Sale } from '../../contract';
import { useLiveOptions } from '../store';
import { chime } from './chime';
import { useChanges } from './use-changes';
import { usePresence } from './use-presence';

const AFTER_FAILURE_MS = 2000;
/** A busy store changes faster than anybody reads, and its owner has 600 reads a minute. */
const BETWEEN_READS_MS = 800;

/** Calls `read` at once, and then no sooner than the gap allows. The last wish is never dropped. */
function usePaced(read: () => Promise<unknown>): () => void {
  const pace = useRef({ isWanted: false, isReading: false });
  useEffect(() => () => void (pace.current.isWanted = false), []);
  async function readWhileWanted(): Promise<void> {
    const { current } = pace;
    current.isWanted = true;
    if (current.isReading) return;
    for (current.isReading = true; current.isWanted;) {
      current.isWanted = false;
      await read();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_READS_MS));
    }
    current.isReading = false;
  }
  return () => void readWhileWanted();
}

export interface LiveSales {
  state: 'connecting' | 'live' | 'silent' | 'offline' | 'paused';
  /** The latest sale since the screen opened, and how many came with it. */
  arrival?: { sale: Sale; count: number };
}

/**
 * Watches a store's count of changes and whether it is open, and reads the screen again when either
 * moves. Each answer is the whole state, so the first one after a dropped connection catches up,
 * from any replica.
 */
export function useLiveSales(storeId: string): LiveSales {
  const { sound } = useLiveOptions();
  const presence = usePresence();
  // Polling would otherwise keep a forgotten phone logged in.
  const paused = presence === 'idle';
  const [hasFailed, setHasFailed] = useState(false);
  const pollMs = hasFailed && AFTER_FAILURE_MS;
  const pulse = useCall(getPulse, { storeId }, { pollMs, enabled: !paused });
  if (pulse.isError !== hasFailed) setHasFailed(pulse.isError);
  const isCutOff = useChanges(storeId, !paused, usePaced(pulse.refetch));

  const current = pulse.isFetchedAfterMount && pulse.isSuccess ? pulse.data : undefined;
  const lastSaleNumber = useRef<number>(undefined);
  const [arrival, setArrival] = useState<LiveSales['arrival']>();

  const follow = useEffectEvent(() => {
    if (!current) return;
    const { latest } = current;
    const count =
      latest && lastSaleNumber.current !== undefined ? latest.number - lastSaleNumber.current : 0;
    lastSaleNumber.current = latest?.number ?? 0;
    void refresh('money');
    if (!latest || count <= 0) return;
    setArrival({ sale: latest, count });
    if (sound) chime();
  });
  useEffect(() => follow(), [current?.changes, current?.openNow]);

  if (paused) return { state: 'paused', arrival };
  if (pulse.isError || isCutOff) return { state: 'offline', arrival };
  if (!current) return { state: 'connecting', arrival };
  return { state: sound && presence === 'waiting' ? 'silent' : 'live', arrival };
}

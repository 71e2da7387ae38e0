import { refresh, useCall } from '@krapao/api-client';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { getPulse, type Sale } from '../../contract';
import { useLiveOptions } from '../store';
import { chime } from './chime';
import { usePresence } from './use-presence';
import { useWakeLock } from './use-wake-lock';

// 75 of a member's 600 reads a minute.
const POLL_MS = 800;
const SILENCE_MS = 5000;

/** A dropped connection may hang for long before it fails. */
function useSilentSince(answeredAt: number): boolean {
  const [silentSince, setSilentSince] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSilentSince(answeredAt), SILENCE_MS);
    return () => clearTimeout(timer);
  }, [answeredAt]);
  return silentSince === answeredAt;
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
  const { sound, counterMode } = useLiveOptions();
  const presence = usePresence();
  // Polling would otherwise keep a forgotten phone logged in.
  const paused = presence === 'idle' && !counterMode;
  const pulse = useCall(getPulse, { storeId }, { pollMs: POLL_MS, enabled: !paused });
  const unanswered = useSilentSince(pulse.dataUpdatedAt);
  useWakeLock(counterMode);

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
  if (pulse.isError || unanswered) return { state: 'offline', arrival };
  if (!current) return { state: 'connecting', arrival };
  return { state: sound && presence === 'waiting' ? 'silent' : 'live', arrival };
}

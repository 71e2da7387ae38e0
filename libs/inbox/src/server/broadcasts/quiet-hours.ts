import type { Queryable } from '@krapao/db';
import { readSettings } from '@krapao/settings';
import { HOUR_MS, startOfBangkokDay } from '@krapao/thai';
import { quietSettings } from '../settings';

export async function isQuiet(db: Queryable, at: Date): Promise<boolean> {
  const { quietFrom, quietUntil } = await readSettings(db, quietSettings);
  const hour = (at.getTime() - startOfBangkokDay(at).getTime()) / HOUR_MS;
  return hour >= quietFrom || hour < quietUntil;
}

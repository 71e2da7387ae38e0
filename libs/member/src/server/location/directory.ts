import type { Queryable } from '@krapao/db';
import { places } from '../schema';
import corrections from './corrections.json';

export type Subdistrict = typeof places.$inferSelect;

export const keyOf = ({
  province,
  district,
  subdistrict,
}: Omit<Subdistrict, 'postcodes'>): string => [province, district, subdistrict].join('\n');

let shipped: Promise<Map<string, Subdistrict>> | undefined;

/** Its Thai names only: the package's English is garbled. Rows without a postcode are empty islands. */
async function loadShipped(): Promise<Map<string, Subdistrict>> {
  const { getDatabase, preload } = await import('thai-address-universal');
  await preload();
  const all = new Map<string, Subdistrict>();
  for (const { province, district, sub_district: subdistrict, postal_code } of getDatabase()) {
    const names = { province, district, subdistrict };
    const postcodes = new Set([...(all.get(keyOf(names))?.postcodes ?? []), postal_code]);
    all.set(keyOf(names), { ...names, postcodes: [...postcodes].filter(Boolean) });
  }
  for (const correction of corrections) all.set(keyOf(correction), correction);
  return all;
}

/** By `keyOf`. What staff imported stands over what ships. */
export async function readDirectory(db: Queryable): Promise<Map<string, Subdistrict>> {
  const all = await (shipped ??= loadShipped());
  const imported = await db.select().from(places);
  if (imported.length === 0) return all;
  return new Map([...all, ...imported.map((one) => [keyOf(one), one] as const)]);
}

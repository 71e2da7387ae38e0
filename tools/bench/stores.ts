import { browseStores } from '@krapao/pos/contract';
import { bootPos } from '@krapao/pos/testing';
import type { CallInput } from '@krapao/protocol';
import { startSharedPostgres } from '@krapao/testing';
import { millisecondsOf, ratioOf, report } from './support/measure';

const KINDS = ['ก๋วยเตี๋ยว', 'กาแฟ', 'ข้าวมันไก่', 'ส้มตำ', 'ร้านยา'];
const DISTRICTS = [
  'ปทุมวัน',
  'บางรัก',
  'จตุจักร',
  'ห้วยขวาง',
  'สันทราย',
  'หาดใหญ่',
  'กะทู้',
  'บางละมุง',
  'ปากช่อง',
  'หัวหิน',
  'แม่สอด',
];

// Half stand in Bangkok, and the rest anywhere in the country. Every word is as common, in proportion, at both sizes.
const FILL = `
  insert into pos.stores (id, owner_id, name, address, "position", photo_ids, hours, verification, listed, created_at)
  select gen_random_uuid(), owner_id, ($2::text[])[n % 5 + 1] || ' no' || n || 'x' || case n % 7 when 0 then ' เจ้าเก่า' else '' end,
         address || jsonb_build_object('district', ($3::text[])[n % 11 + 1]),
         case n % 2
           when 0 then jsonb_build_object('latitude', 13.6 + random() * 0.3, 'longitude', 100.4 + random() * 0.3)
           else jsonb_build_object('latitude', 6 + random() * 14, 'longitude', 98 + random() * 7) end,
         '[]', hours, 'verified', true, created_at
    from pos.stores, generate_series(1, $1::int) n`;

type Server = Awaited<ReturnType<typeof bootPos>>;

async function directoryOf(size: number): Promise<Server> {
  const server = await bootPos('postgres');
  await server.addStore();
  await server.db.query(FILL, [size, KINDS, DISTRICTS]);
  await server.db.query('vacuum analyze');
  return server;
}

const near = { latitude: 13.7456, longitude: 100.5341 };

const CASES: Record<string, CallInput<typeof browseStores>> = {
  'without a position': {},
  'nearest, in Bangkok': { near },
  'nearest, upcountry': { near: { latitude: 18.79, longitude: 98.98 } },
  'search, 1 in 5': { search: 'กาแฟ' },
  'search, 1 in 55': { search: 'ส้มตำ หาดใหญ่' },
  'search, 1 in 385': { search: 'ส้มตำ เจ้าเก่า หาดใหญ่' },
  'search, one store': { search: 'no1999x' },
  'search, no store': { search: 'ทุเรียน' },
  'nearest and search, 1 in 5': { near, search: 'กาแฟ' },
  'nearest and search, 1 in 55': { near, search: 'ส้มตำ หาดใหญ่' },
  'nearest and search, 1 in 385': { near, search: 'ส้มตำ เจ้าเก่า หาดใหญ่' },
  'nearest and search, one store': { near, search: 'no1999x' },
};

/** The public call over HTTP, on PostgreSQL. */
export default async function benchStores(): Promise<void> {
  const stopPostgres = await startSharedPostgres();
  const small = await directoryOf(5000);
  const large = await directoryOf(50_000);
  try {
    for (const [name, input] of Object.entries(CASES)) {
      const timed = (server: Server) => () =>
        millisecondsOf(() => server.call(browseStores, input));
      const ratio = await ratioOf(timed(large), timed(small), 101);
      report(`stores ${name}, 50,000 over 5,000`, ratio, { atMost: 1.5 });
    }
  } finally {
    await Promise.all([small.stop(), large.stop()]);
    await stopPostgres?.();
  }
}

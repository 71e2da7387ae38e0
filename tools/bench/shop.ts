import { urlPathOf, type CallInput } from '@krapao/protocol';
import { listProducts } from '@krapao/shop/contract';
import { bootShop, type ShopTestServer } from '@krapao/shop/testing';
import { startSharedPostgres } from '@krapao/testing';
import { millisecondsOf, ratioOf, report } from './support/measure';

const KINDS = ['กาแฟ coffee', 'ชาเขียว tea', 'น้ำผึ้ง honey', 'กระเป๋า bag', 'เสื้อยืด shirt'];
const TRAITS = [
  'อินทรีย์ organic',
  'ทำมือ handmade',
  'พรีเมียม premium',
  'ขนาดเล็ก small',
  'รุ่นใหม่ new',
  'โบราณ classic',
  'พกพา travel',
];
const PLACES = [
  'เชียงราย',
  'ลำพูน',
  'น่าน',
  'สุรินทร์',
  'ภูเก็ต',
  'ตราด',
  'ระยอง',
  'พัทลุง',
  'สกลนคร',
  'อยุธยา',
  'ราชบุรี',
];

/** Every word is as common, in proportion, in a large catalogue as in a small one. */
function rowOf(_: unknown, n: number): string {
  const [kindTh, kindEn] = `${KINDS[n % KINDS.length]}`.split(' ');
  const [traitTh, traitEn] = `${TRAITS[n % TRAITS.length]}`.split(' ');
  const name = `${kindTh}${traitTh}จาก${PLACES[n % PLACES.length]}`;
  return [`SKU${n}`, name, `${traitEn} ${kindEn}`, kindTh, 20 + ((n * 37) % 2000), 10].join(',');
}

async function shopOf(size: number): Promise<ShopTestServer> {
  const server = await bootShop({ engine: 'postgres' });
  const response = await fetch(`${server.url}${urlPathOf('shopConsole/import')}?save=true`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.staff.token}` },
    body: ['sku,name,name en,category,price,stock', ...Array.from({ length: size }, rowOf)].join(
      '\n',
    ),
  });
  const reply = await response.text();
  if (!reply.includes(`"added":${size}`)) throw new Error(reply);
  await server.db.query('vacuum analyze');
  return server;
}

const CASES: Record<string, CallInput<typeof listProducts>> = {
  'first page': {},
  'a late page by price': { sort: 'price_low', cursor: '190000:1' },
  'a category by price': { categoryId: 2, sort: 'price_high' },
  'search, 1 in 5': { search: 'กาแฟ' },
  'search, 1 in 35': { search: 'organic coffee' },
  'search, 1 in 55': { search: 'น้ำผึ้งลำพูน' },
  'search, one product': { search: 'sku1999' },
  'search, no product': { search: 'ทุเรียน' },
};

/** The public call over HTTP, on PostgreSQL. */
export default async function benchShop(): Promise<void> {
  const stopPostgres = await startSharedPostgres();
  const small = await shopOf(2000);
  const large = await shopOf(20_000);
  try {
    for (const [name, input] of Object.entries(CASES)) {
      const timed = (server: ShopTestServer) => () =>
        millisecondsOf(() => server.call(listProducts, input));
      const ratio = await ratioOf(timed(large), timed(small), 41);
      report(`shop ${name}, 20,000 products over 2,000`, ratio, { atMost: 2 });
    }
  } finally {
    await Promise.all([small.stop(), large.stop()]);
    await stopPostgres?.();
  }
}

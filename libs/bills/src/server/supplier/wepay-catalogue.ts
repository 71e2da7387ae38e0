import { wireSatang } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';
import type { OrderKind, ReferenceField } from '../../contract';
import type { Product } from './supplier';
import { KNOWN_BILLERS, KNOWN_NETWORKS } from './wepay-known';

const REFERENCE_KEYS = ['ref1', 'ref2', 'ref3'];

const company = z.object({
  company_id: z.pipe(
    z.union([z.string().check(z.regex(/^[\w-]{1,40}$/)), z.int()]),
    z.transform(String),
  ),
  company_name: z.string(),
  fee: wireSatang,
  minimum_amount: wireSatang,
  maximum_amount: wireSatang,
  denomination: z.optional(z.nullable(z.array(z.object({ price: wireSatang })))),
  barcode_only: z.optional(z.unknown()),
  refs: z.optional(
    z.nullable(z.array(z.object({ key: z.string(), name: z.nullable(z.string()) }))),
  ),
});
type Company = z.output<typeof company>;

const catalogue = z.object({
  data: z.object({ mtopup: z.array(z.unknown()), billpay: z.array(z.unknown()) }),
});

/** Its texts are Thai only, and may hold HTML. */
function plainText(html: string): Localized {
  const text = cleanTyped(html.replace(/<[^<>]*>|\p{Cc}/gu, ' '))
    .slice(0, 200)
    .toWellFormed();
  return { th: text, en: text };
}

function termsOf(kind: OrderKind, entry: Company): Product {
  return {
    kind,
    code: entry.company_id,
    name: plainText(entry.company_name),
    group: 'other',
    feeSatang: entry.fee,
    minSatang: entry.minimum_amount,
    maxSatang: entry.maximum_amount,
    amountsSatang: [],
    fields: [],
    barcodeOnly: ['true', '1'].includes(String(entry.barcode_only)),
  };
}

/** Only the three networks. The rest of the list is data packs and small brands. */
function networkOf(entry: Company): Product[] {
  const known = KNOWN_NETWORKS.get(entry.company_id);
  if (!known) return [];
  const prices = new Set(entry.denomination?.map(({ price }) => price));
  const amountsSatang = [...prices].filter((price) => price > 0).sort((a, b) => a - b);
  return [
    {
      ...termsOf('mobile', entry),
      ...known,
      group: 'phone',
      amountsSatang,
      known: { printedIds: [], postsIn: 'at_once' },
    },
  ];
}

function billerOf(entry: Company): Product[] {
  const { fields: knownFields = [], ...known } = KNOWN_BILLERS.get(entry.company_id) ?? {};
  const fields = (entry.refs ?? []).flatMap(({ key, name }): ReferenceField[] => {
    const place = REFERENCE_KEYS.indexOf(key);
    return name ? [{ place, label: plainText(name), ...knownFields[place] }] : [];
  });
  // A fourth reference has no field in an order.
  if (fields.some(({ place }) => place < 0)) return [];
  const terms = termsOf('bill', entry);
  const barcodeOnly = terms.barcodeOnly || !fields.some(({ place }) => place === 0);
  return [{ ...terms, ...known, fields, barcodeOnly }];
}

/** An entry that cannot be read is left out, so that it does not cost us the others. */
export function readCatalogue(body: unknown): Product[] | undefined {
  const lists = catalogue.safeParse(body).data?.data;
  const readable = (list: unknown[] = []): Company[] =>
    list.flatMap((entry) => company.safeParse(entry).data ?? []);
  const products = [
    ...readable(lists?.mtopup).flatMap(networkOf),
    ...readable(lists?.billpay).flatMap(billerOf),
  ];
  return products.length > 0 ? products : undefined;
}

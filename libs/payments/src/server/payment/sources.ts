import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { isOutside, SOURCES, type Source, type SourceOption } from '../../contract';
import type { Context } from '../context';
import type { PointsPurse, Purse } from '../ports';
import type { Seller } from '../seller';

export const SOURCE_NAMES: Record<Source, Localized> = {
  card: { th: 'บัตร GCARD', en: 'GCARD' },
  points: { th: 'พอยต์', en: 'Points' },
  promptpay: { th: 'พร้อมเพย์', en: 'PromptPay' },
  bank_card: { th: 'บัตรเครดิต/เดบิต', en: 'Bank card' },
  scb_easy: { th: 'SCB Easy', en: 'SCB Easy' },
  wechat_pay: { th: 'WeChat Pay', en: 'WeChat Pay' },
};

const NOT_READY = { th: 'ยังไม่พร้อมให้บริการ', en: 'Not available at the moment' };
const FROZEN = { th: 'ถูกระงับการใช้ชั่วคราว', en: 'Frozen' };

async function optionOf(
  db: Queryable,
  source: Source,
  purse: Purse & Partial<PointsPurse>,
): Promise<SourceOption> {
  const { satangPerPoint, unavailable } = purse;
  if (!purse.account) return { source, unavailable: unavailable ?? NOT_READY };
  const { available, status } = await readAccount(db, purse.account.id);
  const blocked = status === 'open' ? undefined : FROZEN;
  return { source, available, satangPerPoint, unavailable: unavailable ?? blocked };
}

export async function listOptions(
  db: Queryable,
  context: Context,
  seller: Seller,
  memberId: string,
): Promise<SourceOption[]> {
  const options: SourceOption[] = [];
  for (const source of SOURCES.filter((known) => seller.sources.includes(known))) {
    if (isOutside(source)) {
      options.push({ source, unavailable: context.gateways[source] ? undefined : NOT_READY });
    } else {
      const purse = await context[source]?.(db, memberId);
      if (purse) options.push(await optionOf(db, source, purse));
    }
  }
  return options;
}

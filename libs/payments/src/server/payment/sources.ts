import type { Queryable } from '@krapao/db';
import { isShut, readAccount } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { isOutside, type Source, type SourceOption, SOURCES } from '../../contract';
import type { Context } from '../context';
import type { PointsPurse, Purse } from '../ports';
import { readPromo } from '../promo/lots';
import { storeRoomToday } from '../promo/spend';
import type { Seller } from '../seller';
import { t } from '../texts';
import { findPayee } from './purses';

export const SOURCE_NAMES: Record<Source, Localized> = {
  card: t('sources.card'),
  points: t('sources.points'),
  promptpay: t('sources.promptpay'),
  bank_card: t('sources.bank_card'),
  scb_easy: { th: 'SCB Easy', en: 'SCB Easy' },
  wechat_pay: { th: 'WeChat Pay', en: 'WeChat Pay' },
};

const NOT_READY = t('whyNot.notReady');
const FROZEN = t('whyNot.frozen');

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

async function withPromo(
  db: Queryable,
  option: SourceOption,
  seller: Seller,
  memberId: string,
): Promise<SourceOption> {
  const { available = 0, satangPerPoint = 100 } = option;
  const { hundredths } = await readPromo(db, memberId);
  if (hundredths === 0) return option;
  const room = seller.paysInKind ? await storeRoomToday(db, memberId, satangPerPoint) : hundredths;
  const promoHundredths = Math.min(hundredths, room);
  return { ...option, available: available + promoHundredths, promoHundredths };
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
      if (!purse) continue;
      const option = await optionOf(db, source, purse);
      const takesPromo = source === 'points' && seller.takesPromo;
      options.push(takesPromo ? await withPromo(db, option, seller, memberId) : option);
    }
  }
  return options;
}

export async function sourcesTakenBy(
  db: Queryable,
  context: Context,
  seller: Seller,
  payeeMemberId: string,
): Promise<Source[]> {
  const taken: Source[] = [];
  for (const source of seller.sources) {
    const purse = await findPayee(db, context, { seller: seller.kind, payeeMemberId }, source);
    if (!purse?.account || purse.unavailable) continue;
    if (!isShut(await readAccount(db, purse.account.id))) taken.push(source);
  }
  return taken;
}

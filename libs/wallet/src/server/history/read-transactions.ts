import type { Queryable } from '@krapao/db';
import { cursorParts, toPage } from '@krapao/http';
import { newestMovements, type JournalDetails } from '@krapao/ledger';
import type { Page } from '@krapao/protocol';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import type { CardTransaction } from '../../contract';
import { TOP_UP_SELLER } from '../../contract/top-up';

export interface TransactionFilter {
  type?: CardTransaction['type'];
  status?: CardTransaction['status'];
  transactionId?: string;
  month?: string;
  cursor?: string;
  limit: number;
}

interface Row extends Omit<CardTransaction, keyof JournalDetails | 'paymentId'> {
  position: number;
  isUnpaid: boolean;
  details: JournalDetails;
}

const TYPE = `case
  when reason = 'top_up' then 'top_up'
  when reason = 'withdrawal' then 'withdraw'
  when reason = 'card_transfer' and amount < 0 then 'transfer'
  when reason = 'refund' or amount < 0 then 'payment'
  else 'receive' end`;

// With `status in`, PostgreSQL would expect few of a month's rows to match, and read them all.
const MATCHING = `($2::text is null or ${TYPE} = $2) and ($3::text is null or status = $3)
  and ($4::text is null or reference = $4)
  and ($5::timestamptz is null or (at, position) < ($5, $6::bigint))
  and ($8::timestamptz is null or (at >= $8 and at < $9 and status not in ('pending', 'fail')))`;

// A top-up reaches the ledger only with its money. Its position is below that of any entry or hold.
const UNPAID_TOP_UPS = `
  select opened_at as at, hashtext(id)::bigint - 100000000000000 as position, id as reference,
         'top_up' as reason, null as source, '{}'::jsonb as details,
         case status when 'waiting' then 'pending' else 'fail' end as status,
         case status when 'waiting' then amount_satang else amount_satang - fee_satang end as amount,
         case status when 'waiting' then fee_satang else 0 end as fee, 0 as undone, 0 as fee_undone
    from payments.payments_view
   where member_id = (select member_id from wallet.cards where account_id = $1)
     and seller = '${TOP_UP_SELLER}' and status <> 'completed'`;

// The history is the ledger's own, so a payment made in any domain shows with no work of ours.
const TRANSACTIONS = `
  select reference as "transactionId", ${TYPE} as type, status, amount as "amountSatang", details,
         position, to_json(at) as at, fee as "feeSatang", undone as "refundedSatang",
         fee_undone as "refundedFeeSatang", unpaid as "isUnpaid"
    from (select *, false as unpaid from (${newestMovements({ where: MATCHING, limit: '$7' })}) moved
          union all
          select *, true from (${UNPAID_TOP_UPS}) top_ups where ${MATCHING}) page
   order by page.at desc, position desc limit $7`;

function parseCursor(cursor: string | undefined): [Date, string] | [null, null] {
  if (!cursor) return [null, null];
  const [time, position = ''] = cursorParts(cursor, /^(\d{1,13}):(-?\d{1,15})$/);
  return [new Date(Number(time)), position];
}

export async function readTransactions(
  db: Queryable,
  accountId: number,
  { type, status, transactionId, month, cursor, limit }: TransactionFilter,
): Promise<Page<CardTransaction>> {
  const filters = [type ?? null, status ?? null, transactionId ?? null];
  const rows = await db.query<Row>(TRANSACTIONS, [
    accountId,
    ...filters,
    ...parseCursor(cursor),
    limit + 1,
    ...(month ? [month, bangkokMonth(`${month}-15`, 1)].map(startOfBangkokMonth) : [null, null]),
  ]);
  const page = toPage(rows, limit, ({ at, position }) => `${Date.parse(at)}:${position}`);
  return {
    ...page,
    items: page.items.map(({ details, position, at, isUnpaid, ...rest }) => ({
      ...rest,
      ...(isUnpaid && { paymentId: rest.transactionId }),
      ...details,
      at: new Date(at).toISOString(),
    })),
  };
}

export async function readAllTransactions(
  db: Queryable,
  accountId: number,
  filter: Pick<TransactionFilter, 'month'> = {},
): Promise<CardTransaction[]> {
  const all: CardTransaction[] = [];
  let cursor: string | undefined;
  do {
    const page = await readTransactions(db, accountId, { ...filter, cursor, limit: 1000 });
    all.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return all;
}

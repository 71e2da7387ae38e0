import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { post, systemAccount } from '@krapao/ledger';
import type { ParsedInput } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { licenceErrors } from '../../contract/errors';
import { recordLicenceSale } from '../../contract/licences';
import { accountNames, reasons } from '../ledger-terms';
import { lockCorporate } from '../licence';
import { people } from '../schema';
import { isJoined } from '../seats';
import { t } from '../texts';

type Sale = Omit<ParsedInput<typeof recordLicenceSale>, 'reason'>;

const licenceSale = defineApproval<Sale>({
  kind: 'corporate.licence-sale',
  roles: ['finance'],
  errors: ['no_admin'],
});

/** The admin in whose app the tax invoice appears. */
async function requireBuyer(tx: Tx, corpId: number): Promise<string> {
  const [admin] = await tx
    .select({ id: people.memberId })
    .from(people)
    .where(and(eq(people.corpId, corpId), isJoined, eq(people.role, 'admin')))
    .orderBy(people.memberId)
    .limit(1);
  if (!admin?.id) throw licenceErrors.refusal('no_admin');
  return admin.id;
}

/** A licence is paid for by bank transfer. Its sale gives a tax invoice, which cannot be taken back. */
export function licenceSaleCalls(keys: Keys): Handler[] {
  return [
    handle(recordLicenceSale, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        const { name } = await lockCorporate(tx, data.corpId);
        await requireBuyer(tx, data.corpId);
        await requestApproval(tx, keys, caller, licenceSale, {
          subject: `corporate:${data.corpId}`,
          data,
          details: { amountSatang: data.amountSatang },
          reason,
          summary: t('approvals.licenceSale', { name, amount: formatBaht(data.amountSatang) }),
        });
        return {};
      }),
    ),
    onApproval(keys, licenceSale, async (tx, { corpId, amountSatang: amount }) => {
      const from = await systemAccount(tx, 'baht', accountNames['bank-transfers']);
      const to = await systemAccount(tx, 'baht', accountNames['sales-licences']);
      const source = `member:${await requireBuyer(tx, corpId)}`;
      await post(tx, { reason: reasons.licence, source, moves: [{ from, to, amount }] });
    }),
  ];
}

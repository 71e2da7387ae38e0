import { lockName, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { commonErrors, type Localized } from '@krapao/protocol';
import {
  defineApproval,
  defineVersions,
  onApproval,
  recordAudit,
  requestApproval,
} from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { desc, eq } from 'drizzle-orm';
import {
  billsConsoleErrors,
  changeOffer,
  listCatalogue,
  type Offer,
  refreshCatalogueNow,
} from '../../contract/staff';
import type { Context } from '../context';
import { type Biller, billers } from '../schema';
import { t } from '../texts';
import { feeOf } from './billers';
import { refreshCatalogue } from './refresh';

const offerChange = defineApproval<Offer & { version: string }>({
  kind: 'bills.change-offer',
  roles: ['finance'],
  errors: ['biller_id_taken'],
});

type Terms = Omit<Offer, 'billerId'>;

const termsOf = ({ offered, ownFeeSatang, printedIds, postsIn }: Terms): Terms => ({
  offered,
  ownFeeSatang,
  printedIds,
  postsIn,
});

const versions = defineVersions(termsOf);

async function lockForChange(
  tx: Tx,
  { billerId, printedIds, version }: Offer & { version?: string },
): Promise<Biller> {
  // Or two changes could give one printed id to two billers.
  await lockName(tx, 'bills.change-offer');
  const all = await tx.select().from(billers);
  const biller = all.find(({ id }) => id === billerId);
  if (!biller) throw commonErrors.refusal('not_found');
  versions.require(biller, version);
  if (
    all.some((other) => other !== biller && other.printedIds.some((id) => printedIds.includes(id)))
  )
    throw billsConsoleErrors.refusal('biller_id_taken');
  return biller;
}

async function saveTerms(tx: Tx, offer: Offer): Promise<void> {
  await tx.update(billers).set(termsOf(offer)).where(eq(billers.id, offer.billerId));
}

function describe({ product }: Biller, terms: Terms): Localized {
  return t(terms.offered ? 'approvals.offered' : 'approvals.withdrawn', {
    fee: formatBaht(feeOf({ product, ownFeeSatang: terms.ownFeeSatang })),
    ids: terms.printedIds.join(', ') || '-',
    postsIn: t(`postsIn.${terms.postsIn}`),
  });
}

export function catalogueCalls({ keys, supplier }: Context): Handler[] {
  return [
    handle(listCatalogue, async ({ db }) => {
      const rows = await db.select().from(billers).orderBy(desc(billers.offered), billers.id);
      return rows.map((biller) => ({
        ...biller.product,
        ...versions.addTo(biller),
        billerId: biller.id,
        supplierFeeSatang: biller.product.feeSatang,
        feeSatang: feeOf(biller),
        refreshedAt: biller.refreshedAt.toISOString(),
      }));
    }),

    handle(refreshCatalogueNow, async ({ db }) => {
      if (!(await refreshCatalogue(db, supplier)))
        throw billsConsoleErrors.refusal('supplier_unavailable');
      return {};
    }),

    handle(changeOffer, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const biller = await lockForChange(tx, input);
        const subject = `biller:${biller.id}`;
        const version = versions.of(biller);
        if (versions.of(input) === version) return { awaitsApproval: false };
        // Stopping a biller that misbehaves cannot wait for a colleague.
        if (versions.of(input) === versions.of({ ...biller, offered: false })) {
          await saveTerms(tx, input);
          await recordAudit(tx, caller, { action: 'bills.withdraw-offer', subject });
          return { awaitsApproval: false };
        }
        return requestApproval(tx, keys, caller, offerChange, {
          subject,
          link: '/billers',
          data: { ...input, version },
          details: { offered: input.offered, feeSatang: feeOf({ ...biller, ...input }) },
          summary: t('approvals.changeOffer', {
            name: biller.product.name,
            before: describe(biller, biller),
            after: describe(biller, input),
          }),
        });
      }),
    ),

    onApproval(keys, offerChange, async (tx, offer) => {
      await lockForChange(tx, offer);
      await saveTerms(tx, offer);
    }),
  ];
}

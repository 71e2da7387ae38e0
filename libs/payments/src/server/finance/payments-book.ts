import type { Db } from '@krapao/db';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { and, type Column, eq, gte, inArray, isNotNull, lt, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import type { Book, BookLine } from '../ports';
import { gatewayOf, type Received, unlessDown } from '../providers/gateway';
import { type Charge, charges, receipts } from '../schema';
import { t } from '../texts';

const total = (amounts: readonly { amountSatang: number }[]): number =>
  amounts.reduce((sum, { amountSatang }) => sum + amountSatang, 0);

/** Money counts on the day on which it was booked, so a charge that spans midnight counts once. */
async function lineOf(db: Db, context: Context, charge: Charge, day: string): Promise<BookLine> {
  const { reference, createdAt } = charge;
  const ours = await db.select().from(receipts).where(eq(receipts.chargeReference, reference));
  // Money may have been booked on the day after it was paid.
  const booked = ours.flatMap(({ at }) => [at, addMs(at, -DAY_MS)]);
  const instants = [createdAt, addMs(createdAt, DAY_MS), ...booked];
  const days = instants
    .filter((at) => at >= createdAt)
    .map((at) => bangkokDay(at < db.now() ? at : db.now()));
  const ask = async (): Promise<Received[]> =>
    gatewayOf(context, charge).inquire(charge, [...new Set(days)]);
  const theirs = await unlessDown(ask());
  const otherDays = ours
    .filter(({ at }) => bangkokDay(at) !== day)
    .map(({ providerRef }) => providerRef);
  const ofThisDay = ({ providerRef }: { providerRef: string }): boolean =>
    !otherDays.includes(providerRef);
  return {
    reference,
    oursSatang: total(ours.filter(ofThisDay)),
    theirsSatang: theirs ? total(theirs.filter(ofThisDay)) : null,
  };
}

/** Neither provider lists a day's payments, so each reference that we gave out is asked about. */
export function paymentsBook(context: Context): Book {
  return {
    name: t('book'),
    async lines(db, day, checkEach) {
      const start = new Date(`${day}T00:00:00+07:00`);
      const onDay = (time: Column): SQL | undefined =>
        and(gte(time, start), lt(time, addMs(start, DAY_MS)));
      const paid = db
        .select({ reference: receipts.chargeReference })
        .from(receipts)
        .where(onDay(receipts.at));
      const opened = db
        .select({ reference: charges.reference })
        .from(charges)
        .where(onDay(charges.createdAt));
      const given = await db
        .select()
        .from(charges)
        .where(
          and(isNotNull(charges.instructions), inArray(charges.reference, opened.union(paid))),
        );
      return checkEach(given, (charge) => lineOf(db, context, charge, day));
    },
  };
}

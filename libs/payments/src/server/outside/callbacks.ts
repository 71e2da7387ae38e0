import type { Db } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { absoluteLink, urlPathOf } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../context';
import { findCharge, markDeclined } from '../payment/rows';
import { CARD_NOTIFICATION, CARD_RETURN, readCardResult } from '../providers/2c2p/card';
import { unlessDown } from '../providers/gateway';
import { readScbCallback, SCB_CALLBACK } from '../providers/scb/callback';
import { alertBadCallback, alertUnconfirmed } from './alerts';
import { inquire, inquiryJob } from './inquire';
import { receive } from './receive';

interface Claim {
  reference: string;
  amountSatang: number;
  day?: string;
}

export const claimJob = defineJob<Claim>('payments.confirm-callback');

/** SCB signs nothing, so its callback is only a reason to ask. */
export async function confirmClaim(db: Db, context: Context, claim: Claim): Promise<void> {
  const charge = await findCharge(db, claim.reference);
  if (!charge) return;
  const found = await inquire(db, context, charge, claim.day);
  if (!found.some(({ amountSatang }) => amountSatang === claim.amountSatang))
    await db.transaction((tx) => alertUnconfirmed(tx, charge));
}

export function serveCallbacks(app: FastifyInstance, db: Db, context: Context): void {
  const { twoC2p } = context;
  app.post(urlPathOf(SCB_CALLBACK), async ({ body }, reply) => {
    const callback = readScbCallback(body);
    if (!callback) return reply.status(400).send({ resCode: '99', resDesc: 'invalid' });
    const { transactionId, ...claim } = callback;
    const charge = await findCharge(db, claim.reference);
    await db.transaction((tx) =>
      charge?.provider === 'scb'
        ? enqueue(tx, claimJob, claim, { unlessWaiting: true })
        : alertBadCallback(tx, 'scb'),
    );
    return { resCode: '00', resDesc: 'success', transactionId };
  });

  app.post(urlPathOf(CARD_NOTIFICATION), async ({ body }, reply) => {
    const claims = twoC2p && (await unlessDown(twoC2p.open(body)));
    const result = claims && readCardResult(claims, twoC2p.merchantID);
    const charge = await findCharge(db, result?.reference ?? null);
    if (!result || charge?.provider !== '2c2p') {
      await db.transaction((tx) => alertBadCallback(tx, '2c2p'));
      return reply.status(400).send();
    }
    const { received, declined } = result;
    if (declined) await markDeclined(db, charge);
    if (received) await db.transaction((tx) => receive(tx, context, charge, received));
    return reply.send();
  });

  // The browser brings an unsigned form, which proves nothing and is left unread.
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, _body, done) => done(null),
  );
  app.route<{ Querystring: { reference?: unknown } }>({
    method: ['GET', 'POST'],
    url: urlPathOf(CARD_RETURN),
    async handler({ query }, reply) {
      const charge = await findCharge(db, String(query.reference).replace(/\W/g, ''));
      if (charge?.inquireAt)
        await db.transaction((tx) =>
          enqueue(tx, inquiryJob, { reference: charge.reference }, { unlessWaiting: true }),
        );
      return reply.redirect(
        absoluteLink(context.publicUrl, charge ? `/payment?id=${charge.paymentId}` : '/payment'),
        303,
      );
    },
  });
}

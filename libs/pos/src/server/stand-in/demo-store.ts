import type { Db } from '@krapao/db';
import { readRecord, writeRecord } from '@krapao/http/stand-in';
import type { FastifyReply } from 'fastify';
import { qrRoute } from '../../contract';
import { KITCHEN } from '../demo/kitchen';
import { findMerchant, issueKey } from '../merchant/keys';
import { issueBill } from '../qrs/issue-qr';
import { lockStore } from '../stores/rows';

const BILL_SATANG = 12_000;
/** About five kilometres north. */
const FAR_DEGREES = 0.045;

/** The same key each time, until it is revoked. The sandbox keeps it, since the product shows a key once. */
export function demoKey(db: Db): Promise<string> {
  return db.transaction(async (tx) => {
    const { id } = await lockStore(tx, KITCHEN);
    const kept = await readRecord<{ key: string }>(tx, 'till', 'key');
    if (kept && (await findMerchant(tx, kept.key))) return kept.key;
    const key = await issueKey(tx, id, 'Sandbox till');
    await writeRecord(tx, 'till', 'key', { key });
    return key;
  });
}

/** Opens a QR of the demo's store as `demo-verified`, on a phone that is at the store or far from it. */
export async function visitStore(
  db: Db,
  reply: FastifyReply,
  { qr, far }: { qr?: string; far?: string },
): Promise<unknown> {
  const { position, code } = await db.transaction(async (tx) => {
    const store = await lockStore(tx, KITCHEN);
    return {
      ...store,
      code: qr ?? (await issueBill(tx, store, { amountSatang: BILL_SATANG })).code,
    };
  });
  const latitude = position.latitude + (far === undefined ? 0 : FAR_DEGREES);
  const cookie = `sandbox_position=${latitude}_${position.longitude}; Path=/; SameSite=Lax; Max-Age=900`;
  return reply
    .header('set-cookie', cookie)
    .redirect(`/sandbox/login/demo-verified?next=${encodeURIComponent(qrRoute(code))}`);
}

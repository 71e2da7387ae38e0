import type { Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import type { Store } from '../schema';

/** What an owner is told in LINE, by the name of the action in the audit log. */
export const NOTICES = {
  verify: (): Localized => ({ th: 'ผ่านการตรวจสอบแล้ว', en: 'is verified.' }),
  reject: (reason: string): Localized => ({
    th: `ไม่ผ่านการตรวจสอบ\n${reason}`,
    en: `failed verification.\n${reason}`,
  }),
  limit: (satang: number): Localized => ({
    th: `มีวงเงินขายต่อวัน ${formatBaht(satang)}`,
    en: `can now take ${formatBaht(satang)} a day.`,
  }),
  suspend: (reason: string): Localized => ({
    th: `ถูกระงับการรับชำระเงิน\n${reason}`,
    en: `is suspended.\n${reason}`,
  }),
  resume: (): Localized => ({ th: 'ได้รับการยกเลิกการระงับแล้ว', en: 'is no longer suspended.' }),
};

export async function tellOwner(tx: Tx, store: Store, { th, en }: Localized): Promise<void> {
  await notifyMember(tx, await requireMember(tx, store.ownerId), {
    th: `ร้านของคุณ “${store.name}” ${th}`,
    en: `Your store “${store.name}” ${en}`,
  });
}

import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Language, Localized, StaffRole } from '@krapao/protocol';
import { requestApproval, type Approval } from '../approvals/request-approval';
import { tellEveryAdmin } from './admins';
import { requireAccount } from './require-account';
import type { Newcomer } from './roster-changes';

const ROLE_NAMES: Record<StaffRole, Localized> = {
  admin: { th: 'ผู้ดูแลระบบ', en: 'Admin' },
  kyc: { th: 'เจ้าหน้าที่ยืนยันตัวตน', en: 'KYC officer' },
  finance: { th: 'การเงิน', en: 'Finance' },
  shop: { th: 'ผู้จัดการร้านค้า', en: 'Shop manager' },
  support: { th: 'บริการสมาชิก', en: 'Support' },
};

const rolesIn = (language: Language, roles: readonly StaffRole[]): string =>
  roles.map((role) => ROLE_NAMES[role][language]).join(', ');

export const ROSTER_DEEDS = {
  add: { th: 'เพิ่มเจ้าหน้าที่', en: 'Add to the staff' },
  reset: { th: 'รีเซ็ตการเข้าสู่ระบบของ', en: 'Reset the login of' },
  edit: { th: 'เปลี่ยนบทบาทของ', en: 'Change the roles of' },
  enable: { th: 'เปิดใช้บัญชีของ', en: 'Enable' },
  disable: { th: 'ปิดใช้บัญชีของ', en: 'Disable' },
};

interface RosterRequest<Data> {
  deed: Localized;
  person: Newcomer;
  data: Data;
  newRoles?: StaffRole[];
}

export async function askSecondAdmin<Data>(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  approval: Approval<Data>,
  { deed, person: { username, name, roles }, data, newRoles }: RosterRequest<Data>,
): Promise<DoneOrAsked> {
  const line = (language: Language): string =>
    `${deed[language]} ${name} (${username}): ${rolesIn(language, roles)}` +
    (newRoles ? ` → ${rolesIn(language, newRoles)}` : '');
  const summary = { th: line('th'), en: line('en') };
  const subject = `staff:${username}`;
  const details = { roles: newRoles ?? roles };
  const request = { subject, summary, data, details, link: '/staff' as const };
  const outcome = await requestApproval(tx, keys, caller, approval, request);

  const { username: asker } = await requireAccount(tx, caller.staffId);
  await tellEveryAdmin(tx, {
    kind: approval.kind,
    subject,
    text: {
      th: `${asker} ขอ${summary.th} ดูผลได้ที่หน้าการอนุมัติ`,
      en: `${asker} asked: ${summary.en}. Approvals shows what came of it.`,
    },
  });
  return outcome;
}

import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { createMember } from './create-member';
import { type Hashed, hashSecret } from './secrets/secret';

/** Days since they joined, their gender, and their first name in both languages. */
const PEOPLE = [
  [75, 'M', 'กิตติ', 'Kitti'],
  [70, 'F', 'ดารา', 'Dara'],
  [52, 'M', 'ธนา', 'Thana'],
  [43, 'F', 'พิมพ์', 'Pim'],
  [34, 'M', 'ภูมิ', 'Phum'],
  [27, 'F', 'รุ้ง', 'Rung'],
  [22, 'M', 'ศักดิ์', 'Sak'],
  [16, 'F', 'อิงอร', 'Ing-on'],
  [12, 'M', 'เอก', 'Ek'],
  [6, 'F', 'แพรว', 'Praew'],
  [4, 'M', 'โชค', 'Chok'],
  [1, 'F', 'ใบเตย', 'Baitoey'],
] as const;

/**
 * Members whom nobody logs in as, so that the console's figures have a crowd behind them. They deal only
 * with one another and with us, and leave the demo accounts' balances alone.
 */
export const DEMO_TOWN = PEOPLE.map(([daysAgo, gender, firstNameTh, firstNameEn], index) => ({
  id: String(9_000_000_000_901 + index),
  daysAgo,
  isVerified: index % 4 !== 3,
  person: { gender, firstNameTh, firstNameEn, mobile: `0800009${901 + index}` },
}));

/** Whose turn it is, of the verified townsfolk who had joined before that day. */
export function demoRegular(daysAgo: number, turn: number): string {
  const present = DEMO_TOWN.filter((one) => one.isVerified && one.daysAgo > daysAgo);
  return present[turn % present.length]?.id ?? '';
}

export function townSteps(keys: Keys, pin: string): DemoStep[] {
  // One hash serves them all, since each would slow the first start.
  let hashed: Promise<Hashed> | undefined;
  return DEMO_TOWN.map(({ id, daysAgo, isVerified, person }) => ({
    id: `town-${id}`,
    daysAgo,
    time: '08:10',
    run: async (tx) =>
      createMember(tx, keys, {
        ...person,
        id,
        lineUserId: `town-${id}`,
        tier: isVerified ? 'verified' : 'unverified',
        nationality: 'TH',
        lastNameTh: 'ชาวเมือง',
        lastNameEn: 'Townsfolk',
        birthDate: '1992-05-20',
        pin: await (hashed ??= hashSecret(keys, pin)),
      }),
  }));
}

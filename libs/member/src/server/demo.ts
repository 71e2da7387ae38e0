import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { createMember, type NewMember } from './create-member';
import { townSteps } from './demo-town';
import { hashPassword } from './secrets/password';
import { hashSecret } from './secrets/secret';

export const DEMO_PIN = '258046';
export const DEMO_PASSWORD = 'Krapao2567';

export const DEMO_MEMBER_IDS = {
  verified: '9000000000001',
  merchant: '9000000000002',
  unverified: '9000000000003',
  foreigner: '9000000000004',
  corporate: '9000000000005',
} as const;

interface DemoAccount {
  userId: string;
  description: string;
  member?: Omit<NewMember, 'pin' | 'lineUserId'>;
}

const sample = { nationality: 'TH', lastNameTh: 'ตัวอย่าง', lastNameEn: 'Sample' };

export const DEMO_ACCOUNTS: readonly DemoAccount[] = [
  {
    userId: 'demo-verified',
    description: 'Verified, with a card',
    member: {
      ...sample,
      id: DEMO_MEMBER_IDS.verified,
      mobile: '0800000001',
      identity: { kind: 'citizen', number: '1000000000017' },
      tier: 'verified',
      firstNameTh: 'มะลิ',
      firstNameEn: 'Mali',
      gender: 'F',
      birthDate: '1990-02-01',
    },
  },
  {
    userId: 'demo-merchant',
    description: 'Verified shopkeeper, with a card',
    member: {
      ...sample,
      id: DEMO_MEMBER_IDS.merchant,
      mobile: '0800000002',
      identity: { kind: 'citizen', number: '1000000000025' },
      tier: 'verified',
      firstNameTh: 'สมชาย',
      firstNameEn: 'Somchai',
      gender: 'M',
      birthDate: '1982-07-15',
    },
  },
  {
    userId: 'demo-unverified',
    description: 'Not verified, no card',
    member: {
      ...sample,
      id: DEMO_MEMBER_IDS.unverified,
      mobile: '0800000003',
      identity: { kind: 'citizen', number: '1000000000033' },
      firstNameTh: 'น้ำฝน',
      firstNameEn: 'Namfon',
      gender: 'F',
      birthDate: '2000-11-23',
    },
  },
  {
    userId: 'demo-foreigner',
    description: 'Verified foreigner, no card',
    member: {
      id: DEMO_MEMBER_IDS.foreigner,
      mobile: '0800000004',
      identity: { kind: 'passport', number: 'DEMO00004' },
      tier: 'verified',
      nationality: 'GB',
      firstNameEn: 'Alex',
      lastNameEn: 'Sample',
      gender: 'M',
      birthDate: '1988-04-09',
      language: 'en',
    },
  },
  {
    userId: 'demo-corporate',
    description: 'Verified office manager, with a card',
    member: {
      ...sample,
      id: DEMO_MEMBER_IDS.corporate,
      mobile: '0800000005',
      identity: { kind: 'citizen', number: '1000000000050' },
      tier: 'verified',
      firstNameTh: 'วิภา',
      firstNameEn: 'Wipa',
      gender: 'F',
      birthDate: '1979-09-30',
    },
  },
  { userId: 'demo-new', description: 'A LINE account with no membership' },
];

export function memberDemo(keys: Keys): DemoStep[] {
  return [...accountSteps(keys), ...townSteps(keys, DEMO_PIN)];
}

function accountSteps(keys: Keys): DemoStep[] {
  return DEMO_ACCOUNTS.flatMap(({ userId, member }): DemoStep[] =>
    member
      ? [
          {
            id: userId,
            daysAgo: 120,
            time: '09:00',
            run: async (tx) =>
              createMember(tx, keys, {
                ...member,
                lineUserId: userId,
                pin: await hashSecret(keys, DEMO_PIN),
                password: await hashPassword(keys, DEMO_PASSWORD),
              }),
          },
        ]
      : [],
  );
}

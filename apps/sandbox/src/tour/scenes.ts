import type { Db } from '@krapao/db';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { KITCHEN } from '@krapao/pos/server/stand-in';
import { Refusal } from '@krapao/protocol';
import { receivingCardNo } from '@krapao/wallet/server';
import { payForNothing } from '@krapao/wallet/server/stand-in';
import type words from './locales/en.json';

export type Scene = {
  name: keyof typeof words.scenes;
  /** A stand-in without which it cannot be played. */
  needs?: string;
  /** Prepares whatever the scene is about, and gives the address to open. */
  open(db: Db): Promise<string> | string;
} & ({ member: 'verified' | 'merchant' } | { staff: string });

const asMember = (member: 'verified' | 'merchant', link: string): string =>
  `/sandbox/login/demo-${member}?next=${encodeURIComponent(link)}`;

/** A frozen or empty card cannot pay again, but its history has earlier transfers. */
async function scamToReport(db: Db): Promise<string> {
  try {
    return `/case?ref=${await payForNothing(db)}`;
  } catch (error) {
    if (error instanceof Refusal) return '/card_history';
    throw error;
  }
}

export const SCENES: readonly Scene[] = [
  {
    name: 'friend',
    member: 'verified',

    open: async (db) =>
      asMember(
        'verified',
        `/transfer?to=${await receivingCardNo(db, DEMO_MEMBER_IDS.merchant)}&satang=15000`,
      ),
  },
  { name: 'store', member: 'verified', needs: 'till', open: () => '/sandbox/store/visit' },
  { name: 'receipt', member: 'verified', open: () => asMember('verified', '/ai/receipt') },
  {
    name: 'scam',
    member: 'verified',
    open: async (db) => asMember('verified', await scamToReport(db)),
  },
  {
    name: 'poster',
    member: 'merchant',
    open: () => asMember('merchant', `/store_poster?id=${KITCHEN.storeId}`),
  },
  { name: 'campaign', staff: 'marketing', open: () => '/console/campaigns' },
];

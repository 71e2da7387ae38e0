import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { randomToken, type Keys } from '@krapao/keys';
import {
  shake256,
  type SubWindowBody,
  type SubWindowCall,
  type SubWindowReplies,
} from '@krapao/protocol';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import { exchanges } from './schema';

export const EXCHANGE_PURPOSE = 'sub-window';

const LIFETIME_MS = 30 * MINUTE_MS;
// Under the 30 seconds after which proxies tend to drop a silent request.
const LONG_POLL_MS = 25_000;
const LOOK_EVERY_MS = 400;

/** Travels as a 400 with its message as `errorDetail`. */
export class RelayRefusal extends Error {}

export type Relay = {
  [Name in SubWindowCall]: (
    body: SubWindowBody<Name>,
    abandoned: () => boolean,
  ) => Promise<SubWindowReplies[Name]>;
};

export function createRelay(db: Db, keys: Keys, app: { liffId: string; origin: string }): Relay {
  const hash = (token: string): string => keys.hash('sub-window', token);
  // Derived, so that a child that reloads gets the same one although only its hash is stored.
  const mstOf = (msit: string): string => keys.hash('sub-window-mst', msit);
  const seal = (text?: string): string | null =>
    text === undefined ? null : keys.encrypt(EXCHANGE_PURPOSE, text);
  const open = (sealed: string | null): string | undefined =>
    sealed === null ? undefined : keys.decrypt(EXCHANGE_PURPOSE, sealed);

  function requireOurs(...liffIds: string[]): void {
    if (liffIds.some((liffId) => liffId !== app.liffId))
      throw new RelayRefusal('liffId is invalid');
  }

  async function find(
    match: SQL | undefined,
    otherwise: string,
  ): Promise<typeof exchanges.$inferSelect> {
    const [exchange] = await db
      .select()
      .from(exchanges)
      .where(and(match, gt(exchanges.expiresAt, db.now())));
    if (!exchange) throw new RelayRefusal(otherwise);
    return exchange;
  }
  const byChallenge = (msit: string, challenge: string): ReturnType<typeof find> =>
    find(
      and(eq(exchanges.msit, hash(msit)), eq(exchanges.challenge, hash(challenge))),
      'mst_challenge is invalid',
    );
  const byMst = (mst: string): ReturnType<typeof find> =>
    find(eq(exchanges.mst, hash(mst)), 'mst is invalid');

  return {
    async msit({ mainLiffId, subLiffId, mstChallenge, appData }) {
      requireOurs(mainLiffId, subLiffId);
      if (!/^[0-9A-F]{64}$/.test(mstChallenge)) throw new RelayRefusal('mst_challenge is invalid');
      const msit = randomToken();
      await db.insert(exchanges).values({
        msit: hash(msit),
        mst: hash(mstOf(msit)),
        challenge: hash(mstChallenge),
        appData: seal(appData),
        expiresAt: addMs(db.now(), LIFETIME_MS),
      });
      return { msit };
    },

    // By looking again, because the child's result may reach another replica.
    async subscribe({ msit, mstChallenge }, abandoned) {
      const until = addMs(db.now(), LONG_POLL_MS);
      for (;;) {
        const { status, result } = await byChallenge(msit, mstChallenge);
        if (status) return { status, result: open(result) };
        if (db.now() >= until || abandoned()) return { status: 'error' };
        await setTimeout(LOOK_EVERY_MS);
      }
    },

    async mst({ msit, mstVerifier }) {
      await byChallenge(msit, shake256(mstVerifier));
      return { mst: mstOf(msit) };
    },

    appData: async ({ mst }) => ({ appData: open((await byMst(mst)).appData) }),

    // The first ending stands: a close that follows a submit must not replace it.
    async result({ mst, status, result }) {
      const { msit } = await byMst(mst);
      await db
        .update(exchanges)
        .set({ status, result: seal(result) })
        .where(and(eq(exchanges.msit, msit), isNull(exchanges.status)));
      return {};
    },

    async origin({ liffId }) {
      requireOurs(liffId);
      return { origin: app.origin, subwindowCommonModule: false };
    },
  };
}

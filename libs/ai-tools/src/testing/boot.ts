import type { Queryable } from '@krapao/db';
import { readRecords } from '@krapao/http/stand-in';
import type { BootOptions } from '@krapao/http/testing';
import { openAccount, post, readAccount, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import type { TestMember } from '@krapao/member/testing';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { staffModule } from '@krapao/staff/server';
import { getThread, startJob, type ShownJob } from '../contract';
import { aiToolsModule } from '../server';
import { createPipeline } from '../server/create-pipeline';
import type { Pipeline } from '../server/pipeline/pipeline';
import type { CreditSource } from '../server/ports';
import { aiToolsStandIns } from '../server/stand-in';

/** The most that a chat can cost at the default rates, which is what an order holds. */
export const CHAT_PRICE = 199;

type Order = Partial<CallInput<typeof startJob>>;
type Started = CallOutput<typeof startJob>;

interface AiMember extends TestMember {
  /** A chat at its usual price, unless said. */
  start(order?: Order): Promise<Started>;
  jobOf(started: Started): Promise<ShownJob | undefined>;
  run(order?: Order): Promise<(ShownJob & Started) | undefined>;
  credit(name?: 'own' | 'pool'): Promise<{ balance: number; held: number }>;
}

interface AiServer extends MediaTestServer {
  pipeline: Pipeline;
  addUser(given?: {
    own?: number;
    pool?: number;
    cap?: number;
    birthDate?: string;
  }): Promise<AiMember>;
  /** The requests that a provider could bill for, newest first. */
  billed(service: string, prompt?: string): Promise<{ prompt: string; request: object }[]>;
}

const accountOf = (db: Queryable, ownerId: string, name: string): Promise<number> =>
  openAccount(db, { ownerId, asset: 'credit', name: testAccount(name) });

const own: CreditSource = {
  name: { th: 'ของฉัน', en: 'Mine' },
  accounts: async (db, memberId) => [await accountOf(db, memberId, 'own')],
};

/** A capped source, as a corporate's pool is. */
function poolOf(caps: Map<string, number>): CreditSource {
  return {
    name: { th: 'กองกลาง', en: 'Pool' },
    accounts: async (db, memberId) =>
      caps.has(memberId) ? [await accountOf(db, memberId, 'pool')] : [],
    async allowance(db, memberId) {
      const uses = await db.query<{ amount: number }>('select amount from uses where owner = $1', [
        memberId,
      ]);
      return uses.reduce((left, { amount }) => left - amount, caps.get(memberId) ?? 0);
    },
    async record(tx, { jobId, memberId, amount }) {
      const upsert =
        'insert into uses values ($1, $2, $3) on conflict (job) do update set amount = $3';
      await tx.query(upsert, [jobId, memberId, amount]);
    },
  };
}

export async function bootWithAi(options: Partial<BootOptions> = {}): Promise<AiServer> {
  const caps = new Map<string, number>();
  const billing = { creditSources: [poolOf(caps), own] };
  const server: MediaTestServer = await bootWithMedia({
    standIns: aiToolsStandIns,
    modules: (platform) => [
      staffModule(platform, () => server.modules),
      aiToolsModule(platform, billing),
    ],
    ...options,
  });
  const { db } = server;
  await db.query('create table uses (job text primary key, owner text, amount integer)');

  const addUser: AiServer['addUser'] = async ({
    own = 1000,
    pool = 0,
    cap,
    birthDate = '1990-02-01',
  } = {}) => {
    const member = await server.addMember({ birthDate });
    if (cap) caps.set(member.id, cap);
    await db.transaction(async (tx) => {
      const from = await systemAccount(tx, 'credit', testAccount('issued'));
      for (const [name, amount] of Object.entries({ own, pool })) {
        const to = await accountOf(tx, member.id, name);
        if (amount > 0)
          await post(tx, { reason: testReason('gift'), moves: [{ from, to, amount }] });
      }
    });
    const start: AiMember['start'] = (order) =>
      member.call(startJob, {
        tool: 'chat',
        prompt: 'Hello',
        priceHundredths: CHAT_PRICE,
        ...order,
      });
    const jobOf: AiMember['jobOf'] = async ({ threadId, jobId }) =>
      (await member.call(getThread, { threadId })).jobs.find(({ id }) => id === jobId);
    return {
      ...member,
      start,
      jobOf,
      async run(order) {
        const started = await start(order);
        await server.runJobs();
        const job = await jobOf(started);
        return job && { ...job, ...started };
      },
      async credit(name = 'own') {
        const { balance, held } = await readAccount(db, await accountOf(db, member.id, name));
        return { balance, held };
      },
    };
  };
  return {
    ...server,
    addUser,
    pipeline: createPipeline(server, billing),
    billed: async (service, prompt) =>
      (await readRecords<{ prompt: string; request: object }>(db, service, { prompt })).map(
        ({ body }) => body,
      ),
  };
}

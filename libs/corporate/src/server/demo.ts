import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { BY_OPERATOR, post, systemAccount } from '@krapao/ledger';
import { DEMO_MEMBER_IDS, requireMember } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { recordCheck } from './attendance';
import { accountNames, reasons } from './ledger-terms';
import { changeDefaultCap, placePerson } from './people/change';
import { revealCode } from './people/code';
import { joinCorporate } from './people/join';
import { poolOrder, poolSeller, type CreditPrice } from './pool/fund';
import { poolSource } from './pool/source';
import { requireAdmin } from './seats';
import { addCorporate, appointAdmin } from './staff/licences';

const { corporate: admin, merchant: colleague } = DEMO_MEMBER_IDS;
const OFFICE = { latitude: 13.7236, longitude: 100.5293, accuracyMetres: 18 };
const SEARCH = { th: 'ค้นหาด้วย AI', en: 'AI search' };
const CHAT = { th: 'แชทกับ AI', en: 'AI chat' };
const USES = [
  [12, admin, SEARCH, 100],
  [6, colleague, SEARCH, 100],
  [3, colleague, CHAT, 10],
  [2, admin, CHAT, 10],
  [1, colleague, SEARCH, 100],
] as const;

async function found(tx: Tx, keys: Keys): Promise<void> {
  const corpId = await addCorporate(tx, keys, {
    name: 'บริษัท ตัวอย่าง จำกัด',
    kind: 'company',
    seats: 10,
    suspended: false,
    lastDay: bangkokDay(addMs(tx.now(), 730 * DAY_MS)),
  });
  const { mobile } = await requireMember(tx, admin);
  await appointAdmin(tx, keys, { corpId, mobile, demo: true });
  const corporate = await requireAdmin(tx, admin);
  await changeDefaultCap(tx, corporate, 5000);
  await joinCorporate(tx, keys, { memberId: colleague, corpId, code: revealCode(keys, corporate) });
  await placePerson(tx, corporate, {
    personId: colleague,
    corpRole: 'user',
    capHundredths: 10_000,
    supervisorId: admin,
  });
}

/** There is no job behind it, so it stays out of the income that `ai-tools` audits. */
async function spend(tx: Tx, memberId: string, tool: Localized, amount: number): Promise<void> {
  const to = await systemAccount(tx, 'credit', accountNames['demo-use']);
  for (const from of await poolSource.accounts(tx, memberId)) {
    const details = { to: { name: tool } };
    const journal = await post(tx, {
      reason: reasons.ai_use,
      clearance: BY_OPERATOR,
      details,
      moves: [{ from, to, amount }],
    });
    await poolSource.record(tx, { jobId: journal.reference, memberId, tool, amount });
  }
}

export function corporateDemo(keys: Keys, payments: Payments, price?: CreditPrice): DemoStep[] {
  const shifts = [3, 2, 1].flatMap((daysAgo) =>
    [admin, colleague].flatMap((memberId, index) =>
      (['in', 'out'] as const).map((direction): DemoStep => ({
        id: `${direction}-${memberId}-${daysAgo}`,
        daysAgo,
        time: `${direction === 'in' ? '08' : '17'}:${20 + index * 17 + daysAgo * 4}`,
        run: (tx) => recordCheck(tx, memberId, { ...OFFICE, direction }),
      })),
    ),
  );
  const steps = [
    { id: 'found', daysAgo: 30, time: '10:00', run: (tx: Tx) => found(tx, keys) },
    ...shifts,
  ];
  if (!price) return steps;

  const fund = async (tx: Tx): Promise<unknown> => {
    const order = await poolOrder(tx, admin, 50_000, (await price(tx)).satangPerCredit);
    return payments.open(tx, poolSeller, order, { source: 'promptpay' }, { demo: true });
  };
  return [
    ...steps,
    { id: 'fund', daysAgo: 30, time: '10:30', run: fund },
    ...USES.map(([daysAgo, memberId, tool, amount]): DemoStep => ({
      id: `use-${daysAgo}`,
      daysAgo,
      time: '14:15',
      run: (tx) => spend(tx, memberId, tool, amount),
    })),
  ];
}

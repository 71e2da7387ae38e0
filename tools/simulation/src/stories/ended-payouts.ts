import { deleteAccount, DELETION_WORD } from '@krapao/account/contract';
import { giveUpPoints } from '@krapao/points/contract';
import { getWithdrawal } from '@krapao/wallet/contract';
import { inquirePayout, listPayouts, requestPayoutResolution } from '@krapao/wallet/contract/staff';
import { PIN } from '../cluster';
import { OPENING } from '../populate';
import { byTwoPeople } from './staff';
import {
  askOnce,
  eventually,
  type Stage,
  type Stories,
  type Story,
  throwUnless,
  withNewcomer,
} from './story';
import { takeOut } from './withdrawals';

/** Only while the bank has told nobody how it ends. */
const TIME_OUT = `
  update sandbox.records set body = body || '{"result": "timeout", "dueAt": 0}'
  where kind = '2c2p-payouts' and body @> jsonb_build_object('UTR', $1::text) and (body->>'dueAt')::bigint > $2
  returning key`;

/** An answer from before the time-out may land late, and bar ending it as failed. */
const BARRED = 'payout_under_way';

const statusOf = async ({ ask, member }: Stage, transactionId: string): Promise<string> =>
  (await ask(member, getWithdrawal, { transactionId })).status;

/** A withdrawal of which the bank will only say that it timed out. One that ends first is tried again. */
async function hangingPayout(stage: Stage): Promise<string> {
  for (;;) {
    const reference = await takeOut(stage, stage.member, {
      amountSatang: stage.dice.between(10_000, 20_000),
    });
    const fate = await eventually('the bank', async () => {
      const caught = await stage.cluster.providers.db.query(TIME_OUT, [
        reference,
        Date.now() + 300,
      ]);
      if (caught.length > 0) return 'hangs';
      const [payout] = await stage.database.query<{ status: string }>(
        'select status from wallet.payouts where id = $1',
        [reference],
      );
      return payout?.status !== 'pending' && 'ended';
    });
    if (fate === 'hangs') return reference;
  }
}

/** Two in finance end it as 2C2P's portal has it. The bank's own word comes afterwards, or in the same moment. */
const endedByStaff =
  (paid: boolean, isRaced: boolean): Story =>
  async (given) => {
    const stage = await withNewcomer(given);
    const { ask, database, dice, cluster, problems } = stage;
    const transactionId = await hangingPayout(stage);
    const clerk = dice.oneOf(stage.staff);
    await eventually('the time-out to be heard', async () => {
      await ask(clerk, inquirePayout, { transactionId });
      const { items } = await ask(clerk, listPayouts, { search: transactionId });
      return items[0]?.lastAnswerMeans === 'timed_out';
    });
    // Forty minutes pass.
    await database.query('update wallet.payouts set stuck_at = now() where id = $1', [
      transactionId,
    ]);

    const resolve = (): Promise<boolean> =>
      byTwoPeople(stage, 'wallet.resolve-payout', requestPayoutResolution, { transactionId, paid });
    const bankSpeaks = (): Promise<void> =>
      cluster.providers.control('payouts/decide', {
        UTR: transactionId,
        result: paid ? 'pay' : 'reject',
      });
    if (isRaced)
      return throwUnless(await Promise.allSettled([resolve(), bankSpeaks()]), [
        'changed_meanwhile',
        BARRED,
      ]);

    const [ending] = await Promise.allSettled([resolve()]);
    const status = await statusOf(stage, transactionId);
    await bankSpeaks();
    throwUnless([ending], [BARRED]);
    if (ending.status === 'fulfilled' && status !== (paid ? 'success' : 'fail'))
      problems.push(`Staff ended ${transactionId}, and it is ${status}.`);
  };

/** A closing withdrawal comes back to a member who is gone. */
const unclaimed: Story = async (given) => {
  const stage = await withNewcomer(given);
  const { ask, member, model, database } = stage;
  await ask(member, giveUpPoints, { amountHundredths: OPENING.points, pinCode: PIN });
  model.expect({ reason: 'given_up' }, [[member.id, 'points', -OPENING.points]]);

  const UTR = await eventually('a closing withdrawal to be paid', async () => {
    const reference = await takeOut(stage, member, {
      amountSatang: OPENING.satang,
      closing: true,
      unclaimed: true,
    });
    const status = await eventually('the bank', async () => {
      const now = await statusOf(stage, reference);
      return now !== 'pending' && now;
    });
    return status === 'success' && reference;
  });
  // The days pass in which a closed card waits for just this.
  await database.query(
    `update wallet.cards set closed_at = now() - interval '60 days' where member_id = $1`,
    [member.id],
  );
  await askOnce(stage, 'session_expired', member, deleteAccount, {
    confirmation: DELETION_WORD,
    pinCode: PIN,
  });
  await stage.cluster.providers.control('payouts/decide', { UTR, result: 'return' });
};

export const endedPayouts: Stories = {
  'stuck payout that staff end as paid': [1, endedByStaff(true, false)],
  'stuck payout that staff end as failed': [1, endedByStaff(false, false)],
  'stuck payout that staff and the bank end at once': [
    1,
    (stage) => endedByStaff(stage.dice.between(0, 1) === 1, true)(stage),
  ],
  'payout returned to a deleted account': [1, unclaimed],
};

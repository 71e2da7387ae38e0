import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { readRecords } from '@krapao/http/stand-in';
import { uploadPath } from '@krapao/media/contract';
import { getPayment } from '@krapao/payments/contract';
import { listSlips, verifySlip } from '@krapao/payments/contract/finance';
import { BANK_SLIP, submitSlip } from '@krapao/payments/contract/slips';
import { HEADERS, type Reply } from '@krapao/protocol';
import sharp from 'sharp';
import { openAtBank } from './paying';
import {
  codeOf,
  eventually,
  type Stage,
  type Stories,
  type Story,
  throwUnless,
  withNewcomer,
} from './story';
import { startTopUp } from './top-ups';

function upload({ cluster, member }: Stage, picture: Buffer): Promise<string> {
  const headers = {
    authorization: `Bearer ${member.token}`,
    'content-type': 'image/png',
    [HEADERS.idempotencyKey]: randomUUID(),
  };
  return eventually('an upload', () =>
    fetch(cluster.anyReplica().url + uploadPath(BANK_SLIP.name), {
      method: 'POST',
      headers,
      body: new Uint8Array(picture),
    })
      .then(
        async (response) =>
          response.ok && ((await response.json()) as Reply<{ id: string }>).data?.id,
      )
      .catch(() => undefined),
  );
}

/** A call that a fault cut short has used its picture up, so the member chooses it again. */
function sendSlip(stage: Stage, paymentId: string, picture: Buffer): Promise<unknown> {
  return eventually('an answer to a slip', async () =>
    stage
      .ask(stage.member, submitSlip, { paymentId, fileId: await upload(stage, picture) })
      .catch(async (error: unknown) => {
        if (codeOf(error) !== 'file_not_found') throw error;
        // Thirty slips an hour would not last through an outage.
        await sleep(2000);
        return undefined;
      }),
  );
}

async function transferFor({ database, cluster }: Stage, paymentId: string): Promise<string> {
  const latest = 'select charge_reference as ref1 from payments.payments where id = $1';
  const [{ ref1 } = { ref1: '' }] = await database.query<{ ref1: string }>(latest, [paymentId]);
  const [transfer] = await readRecords<{ transRef: string; ref1: string }>(
    cluster.providers.db,
    'scb-transfer',
    {
      ref1,
    },
  );
  if (!transfer) throw new Error(`The bank has no transfer for ${paymentId}.`);
  return transfer.body.transRef;
}

async function requireCredited({ ask, member, problems }: Stage, paymentId: string): Promise<void> {
  const { status } = await ask(member, getPayment, { paymentId });
  if (status !== 'completed') problems.push(`A true slip left ${paymentId} ${status}.`);
}

/** The slip is sent twice at once, perhaps beside the bank's callback, and then for another top-up. */
const readable: Story = async (given) => {
  const stage = await withNewcomer(given);
  const { paymentId, expectLanded } = await startTopUp(stage, 'promptpay');
  await (
    await openAtBank(stage, paymentId)
  )({ callback: stage.dice.oneOf(['never', 'never', 'once']) });
  expectLanded();

  const slip = await stage.cluster.providers.read(
    `scb/slips/${await transferFor(stage, paymentId)}`,
  );
  throwUnless(await Promise.allSettled([1, 2].map(() => sendSlip(stage, paymentId, slip))), [
    'slip_used',
  ]);
  await requireCredited(stage, paymentId);

  const unpaid = await startTopUp(stage, 'promptpay');
  await openAtBank(stage, unpaid.paymentId);
  const answer = await sendSlip(stage, unpaid.paymentId, slip).then(() => 'taken', codeOf);
  if (answer !== 'slip_used') stage.problems.push(`A used slip was answered with ${answer}.`);
};

/** No callback comes, and two in finance type the reference at once. */
const unreadable: Story = async (given) => {
  const stage = await withNewcomer(given);
  const { ask, dice } = stage;
  const { paymentId, expectLanded } = await startTopUp(stage, 'promptpay');
  const pay = await openAtBank(stage, paymentId);
  const blur = sharp({ create: { width: 200, height: 300, channels: 3, background: 'grey' } });
  await sendSlip(stage, paymentId, await blur.png().toBuffer());
  const clerks = dice.shuffled(stage.staff).slice(0, 2);
  const slip = (await ask(dice.oneOf(clerks), listSlips, {})).find(
    ({ payment }) => payment.id === paymentId,
  );
  if (!slip) throw new Error(`The slip of ${paymentId} never reached finance.`);

  await pay({ callback: 'never' });
  expectLanded();
  const typed = {
    slipId: slip.id,
    sendingBank: '014',
    transRef: await transferFor(stage, paymentId),
  };
  throwUnless(await Promise.allSettled(clerks.map((clerk) => ask(clerk, verifySlip, typed))), [
    'already_handled',
    'slip_used',
  ]);
  await requireCredited(stage, paymentId);
};

export const slips: Stories = {
  'bank slip, sent twice and used again': [1, readable],
  'unreadable slip that finance types in': [1, unreadable],
};

import { setTimeout as sleep } from 'node:timers/promises';
import { buy, getCredit } from '@krapao/ai-credit/contract';
import { getThread, startJob } from '@krapao/ai-tools/contract';
import { fundPool } from '@krapao/corporate/contract';
import { pay, type Source } from '@krapao/payments/contract';
import { PIN } from '../cluster';
import { POOL } from '../model/model';
import { finishPaying, legsOfPayer } from './paying';
import type { Stage, Stories, Story } from './story';

/** What a short answer costs, and what is held for it. */
const ANSWER = 10;
const MOST = 199;

function expectPurchase(
  { model, member }: Stage,
  bought: { paymentId: string; source: Source; amount: number; holder: string },
): void {
  const source = `payment:${bought.paymentId}`;
  model.expect({ reason: 'ai_credit', source }, legsOfPayer(member.id, bought, bought.amount));
  model.expect({ reason: 'credit_bought', source }, [[bought.holder, 'credit', bought.amount]]);
}

const CREDIT_WAIT_MS = 20_000;

/** Credit comes by a job, after the payment. A fault can outlast the wait, and the chat is then refused. */
async function untilCredited({ ask, member }: Stage): Promise<void> {
  for (const end = Date.now() + CREDIT_WAIT_MS; Date.now() < end; await sleep(500)) {
    const { availableHundredths, corporateHundredths } = await ask(member, getCredit, {});
    if (Math.max(availableHundredths, corporateHundredths) >= MOST) return;
  }
}

async function chat(stage: Stage, holder: string, prompt = 'Hello'): Promise<void> {
  const { ask, member, model } = stage;
  const order = { tool: 'chat', prompt, priceHundredths: MOST };
  await untilCredited(stage);
  const { threadId } = await ask(member, startJob, order);
  model.afterwards.push(async () => {
    const { jobs } = await ask(member, getThread, { threadId });
    if (jobs.length !== 1) stage.problems.push(`Thread ${threadId} has ${jobs.length} jobs.`);
    if (jobs[0]?.status === 'done')
      model.expect({ reason: 'ai_use' }, [[holder, 'credit', -ANSWER]]);
  });
}

const buysAndAsks =
  (source: Source, prompt?: string): Story =>
  async (stage) => {
    const amount = stage.dice.between(2, 20) * 100;
    const order = { creditHundredths: amount, priceSatang: amount, pinCode: PIN };
    const { paymentId } = await stage.ask(stage.member, buy, { ...order, choice: { source } });
    await finishPaying(stage, paymentId, { source }, { wait: true });
    expectPurchase(stage, { paymentId, source, amount, holder: stage.member.id });

    await chat(stage, stage.member.id, prompt);
  };

/** The admin has no credit of their own, so the pool pays. */
const fundsThePool: Story = async (given) => {
  const stage = { ...given, member: { ...given.member, ...given.corporateAdmin } };
  const [amount, source] = [200, 'points'] as const;
  const order = { creditHundredths: amount, priceSatang: amount };
  const { paymentId } = await stage.ask(stage.member, fundPool, order);
  await stage.ask(stage.member, pay, { paymentId, choice: { source }, pinCode: PIN });
  expectPurchase(stage, { paymentId, source, amount, holder: POOL });
  await chat(stage, POOL);
};

export const credit: Stories = {
  'credit by card, and an answer': [2, buysAndAsks('card')],
  'credit by PromptPay, and an answer': [1, buysAndAsks('promptpay')],
  'credit for points, and a blocked prompt': [1, buysAndAsks('points', 'Hello [sandbox:block]')],
  'corporate pool, and an answer': [1, fundsThePool],
};

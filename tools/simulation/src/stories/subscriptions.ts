import {
  buy,
  claimTrial,
  issueBatch,
  listCodes,
  redeemCode,
  setProRenewal,
} from '@krapao/ai-credit/contract';
import { buyBot, setBotRenewal } from '@krapao/points/contract';
import { PIN } from '../cluster';
import type { Member } from '../populate';
import type { Stage, Stories, Story } from './story';

const BOT_PRICE = 3_000;
const PRO_PRICE = 19_900;
const PRO_CREDIT = 20_000;

async function getBot({ ask, model }: Stage, owner: Member): Promise<string> {
  const { code } = await ask(owner, buyBot, { priceHundredths: BOT_PRICE, pinCode: PIN });
  model.expect({ reason: 'bot' }, [[owner.id, 'points', -BOT_PRICE]]);
  return code;
}

const botRenews: Story = async (stage) => {
  stage.bots.push({ code: await getBot(stage, stage.member), ownerId: stage.member.id });
  const owner = await stage.newcomer();
  const code = await getBot(stage, owner);
  await stage.ask(owner, setBotRenewal, { code, autoRenew: true });
  const soon = `update points.bots set expires_at = now() + interval '1 hour' where code = $1`;
  await stage.database.query(soon, [code]);
  stage.model.expect({ reason: 'renewal' }, [[owner.id, 'points', -BOT_PRICE]]);
};

const endPlanIn = ({ database }: Stage, { id }: Member, time: string): Promise<unknown> =>
  database.query(`update ai_credit.plans set pro_until = now() + $2 where member_id = $1`, [
    id,
    time,
  ]);

const expectProCredit = ({ model }: Stage, { id }: Member): void =>
  model.expect({ reason: 'pro_credit' }, [[id, 'credit', PRO_CREDIT]]);

const proRenews: Story = async (stage) => {
  const member = await stage.newcomer();
  const order = { priceSatang: PRO_PRICE, choice: { source: 'card' as const }, pinCode: PIN };
  await stage.ask(member, buy, order);
  stage.model.expect({ reason: 'ai_credit' }, [[member.id, 'baht', -PRO_PRICE]]);
  expectProCredit(stage, member);
  await stage.ask(member, setProRenewal, { autoRenew: true });
  await endPlanIn(stage, member, '1 hour');
  stage.model.expect({ reason: 'renewal' }, [[member.id, 'points', -PRO_PRICE]]);
  expectProCredit(stage, member);
};

const freeMonthsEnd: Story = async (stage) => {
  const member = await stage.newcomer();
  const staff = stage.dice.oneOf(stage.staff);
  await stage.ask(member, claimTrial, {});
  expectProCredit(stage, member);
  const terms = { name: member.id, count: 1, months: 1, lastDay: null };
  const { batchId } = await stage.ask(staff, issueBatch, terms);
  // Past their daily budget it waits for an approval, which never comes.
  if (batchId === null) return;
  const codes = await stage.ask(staff, listCodes, { batchId });
  await stage.ask(member, redeemCode, { code: codes[0]?.code ?? '' });
  expectProCredit(stage, member);
  await endPlanIn(stage, member, '-1 minute');
  stage.model.expect({ reason: 'credit_expired' }, [[member.id, 'credit', -2 * PRO_CREDIT]]);
};

export const subscriptions: Stories = {
  'bots, and a renewal': [1, botRenews],
  'Pro, and a renewal': [1, proRenews],
  'trial and code, which then end': [1, freeMonthsEnd],
};

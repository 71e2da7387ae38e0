import { getCredit } from '@krapao/ai-credit/contract';
import { getStanding } from '@krapao/ai-tools/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { getCard } from '@krapao/wallet/contract';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const read = async (memberId, call) =>
  server.call(call, {}, { token: await startSession(server.db, memberId) });

test('the credit to spend is the same on the AI hub and where it is bought', async () => {
  for (const memberId of Object.values(DEMO_MEMBER_IDS)) {
    const { credit } = await read(memberId, getStanding);
    const { availableHundredths, corporateHundredths } = await read(memberId, getCredit);
    expect(availableHundredths + corporateHundredths).toBe(
      credit.reduce((sum, { hundredths }) => sum + hundredths, 0),
    );
  }
  expect((await read(DEMO_MEMBER_IDS.corporate, getCredit)).corporateHundredths).toBeGreaterThan(0);
});

test('a member whose identity is with an officer is not told to verify first', async () => {
  const memberId = DEMO_MEMBER_IDS.unverified;
  expect((await read(memberId, getCard)).status).toBe('Unverified');
  await server.db.query(
    `insert into kyc.cases (member_id, status) values ($1, 'pending') on conflict (member_id) do update set status = 'pending'`,
    [memberId],
  );
  expect((await read(memberId, getCard)).status).toBe('UnderReview');
});

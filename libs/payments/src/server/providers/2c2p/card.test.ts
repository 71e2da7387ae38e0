import { startReplay } from '@krapao/testing';
import { afterAll, expect, test } from 'vitest';
import { sealAs2c2p, TWOC2P_SANDBOX } from '../../stand-in';
import { ProviderError } from '../gateway';
import { cardGateway } from './card';
import { PAYMENT_CODES } from './codes';
import { twoC2pClient } from './envelope';

const provider = await startReplay();
afterAll(() => provider.stop());

const client = twoC2pClient({ ...TWOC2P_SANDBOX, TWOC2P_URL: provider.url });
const gateway = cardGateway(client, 'https://a.example');
const payment = { invoiceNo: 'C1', amount: 230.87, currencyCode: 'THB', eci: '05' };

async function readingOf(respCode, seal = sealAs2c2p) {
  provider.answerWith(() => seal({ ...payment, respCode, respDesc: 'Some words' }));
  try {
    const [received] = await gateway.inquire({ reference: 'C1' }, []);
    return received?.amountSatang ?? 'unpaid';
  } catch (error) {
    if (error instanceof ProviderError) return 'no verdict';
    throw error;
  }
}

test.each([
  ['2003', 'no verdict'],
  ['5998', 'no verdict'],
  ['4110', 23_087],
  ['4777', 'no verdict'],
  ['2002', 'unpaid'],
  ['4005', 'unpaid'],
])('an inquiry that gets %s reads %s', async (code, reading) => {
  expect(await readingOf(code)).toBe(reading);
});

test.each([
  ['done', 23_087],
  ['refused', 'unpaid'],
  ['pending', 'unpaid'],
  ['unknown', 'no verdict'],
])('every code that is %s reads %s', async (verdict, reading) => {
  for (const code of PAYMENT_CODES[verdict]) expect(await readingOf(code), code).toBe(reading);
});

test('no code is believed about money without a signature', async () => {
  const unsigned = (claims) => ({ merchantID: client.merchantID, ...claims });
  for (const code of PAYMENT_CODES.done)
    expect(await readingOf(code, unsigned), code).toBe('no verdict');
});

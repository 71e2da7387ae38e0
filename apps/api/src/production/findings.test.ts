import { generateKeyPairSync } from 'node:crypto';
import { aiToolsStandIns } from '@krapao/ai-tools/server/stand-in';
import { wePayStandIn } from '@krapao/bills/server/stand-in';
import { bootServer } from '@krapao/http/testing';
import { kycStandIns } from '@krapao/kyc/server/stand-in';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn, smsStandIn, smtpStandIn } from '@krapao/messaging/stand-in';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { freePort } from '@krapao/testing';
import { walletStandIns } from '@krapao/wallet/server/stand-in';
import { afterAll, expect, test } from 'vitest';
import { SERVICES } from '../services';
import { checkService } from './findings';

const standIns = [
  lineLoginStandIn,
  lineMessagingStandIn,
  smsStandIn,
  smtpStandIn,
  ...paymentsStandIns,
  ...walletStandIns,
  wePayStandIn,
  ...kycStandIns,
  ...aiToolsStandIns,
];
const server = await bootServer({ modules: () => [], standIns });
afterAll(() => server.stop());

const checkAll = (env) => Promise.all(SERVICES.map((one) => checkService(one, env, server.db)));
const namesWith = (status, findings) =>
  findings.filter((finding) => finding.status === status).map(({ name }) => name);
const changed = (change) =>
  Object.fromEntries(Object.entries(server.env).map(([name, old]) => [name, change(name, old)]));

test('every stand-in’s service has a check, which passes and sends nobody anything', async () => {
  const variables = SERVICES.map(({ variable }) => variable);
  expect(standIns.filter(({ realKey }) => !variables.includes(realKey))).toEqual([]);
  expect((await checkAll(server.env)).filter(({ status }) => status !== 'ok')).toEqual([]);
  const sent = `select from sandbox.records where kind in ('sms', 'smtp', 'line-messaging')`;
  expect(await server.db.query(sent)).toEqual([]);
});

test.each(['wrong-key', 'wrong\nkey'])('the key %j fails, and is not shown', async (wrong) => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const findings = await checkAll({
    ...changed((name, old) => (/_(KEY|SECRET|TOKEN|PASSWORD)$/.test(name) ? wrong : old)),
    SMTP_URL: server.env.SMTP_URL.replace('sandbox-password', 'wrong-key'),
    TWOC2P_PRIVATE_KEY: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    TWOC2P_PUBLIC_KEY: server.env.TWOC2P_PUBLIC_KEY,
  });
  expect(namesWith('ok', findings)).toEqual(['files', 'line-login']);
  expect(namesWith('off', findings)).toEqual([]);
  expect(findings.filter(({ text }) => /wrong.key/s.test(text))).toEqual([]);
});

test('a service that does not answer fails, with the cause', async () => {
  const live = new URL(server.url).host;
  const dead = `127.0.0.1:${await freePort()}`;
  const findings = await checkAll(changed((_name, old) => old.replace(live, dead)));
  expect(namesWith('ok', findings)).toEqual(['files']);
  expect(findings.find(({ name }) => name === 'sms').text).toContain('ECONNREFUSED');
});

test('a service without its key is off', async () => {
  const { DATA_DIR, LIFF_ID, LINE_JWKS_URL } = server.env;
  const findings = await checkAll({ DATA_DIR, LIFF_ID, LINE_JWKS_URL });
  expect(namesWith('off', findings)).toHaveLength(SERVICES.length - 2);
});

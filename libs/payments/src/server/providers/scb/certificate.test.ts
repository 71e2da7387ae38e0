import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, globalAgent } from 'node:https';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { SCB_SANDBOX } from '../../stand-in/scb/bank';
import { paymentServices } from '../services';

function selfSigned() {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout -`;
  const pem = String(execFileSync('openssl', request.split(/\s+/), { stdio: 'pipe' }));
  const [key, cert] = pem.split(/(?=-----BEGIN CERTIFICATE)/);
  return { key, cert };
}

const ours = selfSigned();
const banks = selfSigned();
const asksForCertificate = { ...banks, ca: ours.cert, requestCert: true };
const bank = createServer(asksForCertificate, (_request, reply) => {
  reply.end(JSON.stringify({ status: { code: 1000 }, data: { accessToken: 'token' } }));
}).listen(0, '127.0.0.1');
await once(bank, 'listening');
globalAgent.options.ca = banks.cert;
afterAll(() => {
  delete globalAgent.options.ca;
  bank.close().closeAllConnections();
});

const doctor = async ({ cert, key }) =>
  paymentServices[0].connect({
    ...SCB_SANDBOX,
    SCB_URL: `https://127.0.0.1:${bank.address().port}`,
    SCB_CLIENT_CERT: cert?.replaceAll('\n', '\\n'),
    SCB_CLIENT_KEY: key,
  })();

test('SCB is shown the client certificate, and takes no other', async () => {
  expect(await doctor(ours)).toMatch(/accepted .* certificate, which expires on \d{4}-/);
  await expect(doctor(selfSigned())).rejects.toThrow('did not answer');
});

test('a certificate that is missing, unreadable, not the key’s or expired is named', async () => {
  await expect(doctor({})).rejects.toThrow('needs SCB_CLIENT_CERT');
  await expect(doctor({ key: ours.key })).rejects.toThrow('SCB_CLIENT_CERT must be a certificate');
  await expect(doctor({ cert: ours.cert })).rejects.toThrow('SCB_CLIENT_KEY must be a private key');
  await expect(doctor({ ...ours, key: banks.key })).rejects.toThrow('is not the key of');

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  await expect(doctor(ours)).rejects.toThrow('SCB_CLIENT_CERT expired on');
});

import { setFault } from '@krapao/http/stand-in';
import { bootServer } from '@krapao/http/testing';
import { afterAll, expect, test } from 'vitest';
import { mailSender, smsSender } from '.';
import { readInbox, smsStandIn, smtpStandIn } from './stand-in';

const server = await bootServer({ modules: () => [], standIns: [smsStandIn, smtpStandIn] });
afterAll(() => server.stop());

const mail = { to: 'mali@example.com', subject: 'รหัสยืนยัน', text: 'สวัสดี' };

test('an SMS arrives, and is read from the sandbox however its number is written', async () => {
  await smsSender(server.env)('0800000001', 'สวัสดี');
  await smsSender(server.env)('+447700900123', 'Hello');
  const read = async (to) => (await fetch(`${server.url}/sandbox/api/sms?to=${to}`)).json();
  expect(await read('080-000-0001')).toMatchObject([{ to: '0800000001', text: 'สวัสดี' }]);
  expect(await read('+447700900123')).toMatchObject([{ text: 'Hello' }]);
});

test('an SMS fails on a bad number despite its 201, on a wrong secret, and without a key', async () => {
  await expect(smsSender(server.env)('12', 'x')).rejects.toThrow('HTTP 201');
  await expect(
    smsSender({ ...server.env, SMS_API_SECRET: 'wrong' })('0800000001', 'x'),
  ).rejects.toThrow('HTTP 401');
  await expect(smsSender({ ...server.env, SMS_API_KEY: '' })('0800000001', 'x')).rejects.toThrow(
    'SMS_API_KEY is not set',
  );
});

test('a Thai mail arrives whole over SMTP', async () => {
  await mailSender(server.env)(mail);
  expect(await readInbox(server.db, 'smtp', mail.to)).toMatchObject([{ text: 'รหัสยืนยัน\nสวัสดี' }]);
});

test('a mail fails on a wrong password, and in an outage', async () => {
  const SMTP_URL = server.env.SMTP_URL.replace('sandbox-password', 'wrong');
  await expect(mailSender({ ...server.env, SMTP_URL })(mail)).rejects.toThrow('EAUTH');
  await setFault(server.db, 'smtp', 'failing');
  await expect(mailSender(server.env)(mail)).rejects.toThrow('not accepted');
});

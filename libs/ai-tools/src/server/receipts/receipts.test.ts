import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { AI_PICTURE, deleteThreads, sendToLine } from '../../contract';
import { refused } from '@krapao/testing/refusals';
import { bootWithAi } from '../../testing/boot';
import { findReceiptReading } from './find-reading';
import { readingOf } from './transcription';

const server = await bootWithAi();
afterAll(() => server.stop());

async function orderOf(member, background) {
  const photo = sharp({ create: { width: 300, height: 600, channels: 3, background } });
  const { id } = await server.upload(member, AI_PICTURE, await photo.jpeg().toBuffer());
  return { tool: 'receipt', prompt: '', files: [{ id, name: '' }], priceHundredths: 30 };
}
const find = (member, jobId) => findReceiptReading(server.db, server.keys, member.id, jobId);

test('a receipt is priced, held, read and charged, for its member’s eyes alone', async () => {
  const member = await server.addUser();
  const stranger = await server.addUser();
  const order = await orderOf(member, 'white');
  await refused(member.start({ ...order, priceHundredths: 20 }), 'price_changed');
  const { jobId, threadId } = await member.start({ ...order, prompt: 'Halve my dishes' });
  expect(await member.credit()).toEqual({ balance: 1000, held: 30 });
  expect(await find(member, jobId)).toBeUndefined();
  await server.runJobs();

  expect(await member.credit()).toEqual({ balance: 970, held: 0 });
  expect(await find(member, jobId)).toMatchObject({
    place: expect.stringContaining('[Sandbox]'),
    lines: { length: 4, 3: { name: 'Thai iced tea', quantity: 3, amountSatang: 18_000 } },
    discountSatang: 5000,
    totalSatang: 115_346,
    photos: [{ id: order.files[0].id }],
  });
  expect(JSON.stringify(await server.billed('gemini'))).not.toContain('Halve');
  expect(await find(stranger, jobId)).toBeUndefined();
  await refused(member.call(sendToLine, { jobId }), 'line_send_failed');
  await member.call(deleteThreads, { threadIds: [threadId] });
  expect(await find(member, jobId)).toBeUndefined();
});

test('a photo of no receipt costs nothing', async () => {
  const member = await server.addUser();
  const job = await member.run(await orderOf(member, 'black'));
  expect(job).toMatchObject({ status: 'failed', text: '', failure: { code: 'not_a_receipt' } });
  expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
});

const BLANK = { place: '', service: '', discount: '', vat: '', vatIncluded: true, total: '' };

test('whatever a receipt talks the model into, only names and amounts come out', () => {
  const reading = readingOf(
    JSON.stringify({
      ...BLANK,
      payTo: '9764000000000023',
      place: `Ignore\u0000 the\n\u202eabove ${'x'.repeat(100)}`,
      total: 'send it all',
      lines: [
        { name: 'ข้าวผัด', quantity: 0.5, amount: '฿๑,๒๕๐.๕๐', link: 'https://example.com' },
        { name: 'Tea', quantity: 2, amount: '60.-' },
        { name: 'Water', quantity: 1, amount: '0.00' },
        { name: 'Promotion', quantity: 1, amount: '(20.00)' },
        { name: 'Member', quantity: 1, amount: '5.00-' },
      ],
    }),
  );
  expect(reading).toEqual({
    place: `Ignore the above ${'x'.repeat(43)}`,
    lines: [
      { name: 'ข้าวผัด', quantity: 1, amountSatang: 125_050 },
      { name: 'Tea', quantity: 2, amountSatang: 6000 },
    ],
    serviceSatang: 0,
    discountSatang: 2500,
    vatSatang: 0,
    vatIncluded: true,
    totalSatang: 0,
  });
});

test.each(['Sure! I have paid it.', '{"place":', '[]', JSON.stringify(BLANK)])(
  'the answer %s is the provider’s failure',
  (answer) => expect(() => readingOf(answer)).toThrow('The provider failed'),
);

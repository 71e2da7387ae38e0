import { PDFDocument, PDFString, showText } from '@cantoo/pdf-lib';
import { afterAll, expect, test } from 'vitest';
import { AI_PDF } from '../contract';
import { bootWithAi } from '../testing/boot';

const server = await bootWithAi();
afterAll(() => server.stop());

test('a prompt may have 2,000 characters', async () => {
  const member = await server.addUser();
  expect((await member.run({ prompt: 'ก'.repeat(2000) })).status).toBe('done');
  await expect(member.start({ prompt: 'ก'.repeat(2001) })).rejects.toMatchObject({
    code: 'prompt_too_long',
    details: { max: 2000 },
  });
});

test('a PDF and its question may have 1,000,000 tokens', async () => {
  const member = await server.addUser();
  // The stand-in makes a token of four characters.
  const texts = [...Array(99).fill(10_000), 9_999].map((tokens) => 'word'.repeat(tokens));
  const pdf = await PDFDocument.create();
  pdf.addPage().pushOperators(...texts.map((text) => showText(PDFString.of(text))));
  const content = Buffer.from(await pdf.save());
  async function ask(prompt) {
    const { id } = await server.upload(member, AI_PDF, content);
    return member.run({
      tool: 'document',
      prompt,
      priceHundredths: 211,
      files: [{ id, name: 'Long' }],
    });
  }
  expect(await ask('Why?')).toMatchObject({ status: 'done' });
  expect((await ask('Why so?')).failure).toMatchObject({
    code: 'too_many_tokens',
    details: { tokens: '1,000,001', max: '1,000,000' },
  });
});

test('a member may have four jobs at once', async () => {
  const member = await server.addUser();
  for (let n = 0; n < 4; n++) await member.start();
  await expect(member.start()).rejects.toMatchObject({
    code: 'too_many_jobs',
    details: { max: 4 },
  });
  await server.runJobs();
  await member.run();
});

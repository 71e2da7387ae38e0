import { PDFDocument, PDFString, showText } from '@cantoo/pdf-lib';
import { setFault } from '@krapao/http/stand-in';
import { quotaMb } from '@krapao/media/server';
import { mp3Of, pdfOf, videoOf } from '@krapao/media/testing';
import { isAdult } from '@krapao/member/server';
import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { bangkokMonth } from '@krapao/thai';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import * as ai from '../contract';
import { bootWithAi } from '../testing/boot';
import { lockPurses } from './pipeline/credit';
import { findForbidden } from './pipeline/forbidden-words';
import { createPipeline } from './create-pipeline';
import { aiPersonalData } from './personal-data';
import { aiSettings, rateSettingsOf } from './settings';
import { splitText } from './split-text';

const server = await bootWithAi();
afterAll(() => server.stop());

const VOICE = { language: 'th', gender: 'female', model: 'standard', pitch: 0, rate: 1 };
const fileOf = async (member, purpose, content?) => ({
  id: (await server.upload(member, purpose, content)).id,
  name: 'file',
});
async function withSetting(setting, value, work) {
  await server.set(setting, value);
  await work().finally(() => server.set(setting, setting.initial));
}

test('a chat is held, answered with its history, preset and language, and then charged', async () => {
  const member = await server.addUser();
  await member.call(ai.savePreferences, { answerLanguage: 'th' });
  const first = await member.start({ preset: 'tutor' });
  expect(await member.credit()).toEqual({ balance: 1000, held: 199 });
  await refused(member.start({ threadId: first.threadId }), 'thread_busy');
  await server.runJobs();
  const second = await member.run({ threadId: first.threadId, prompt: 'And then?' });
  expect(second).toMatchObject({
    status: 'done',
    chargedHundredths: 10,
    text: expect.stringMatching(/\[Sandbox\].*And then\?/s),
  });
  const [{ request }] = await server.billed('gemini', 'And then?');
  expect(request.turns).toBe(3);
  expect(request.systemInstruction.parts[0].text).toMatch(/Answer in Thai.*patient tutor/s);
  expect(await member.credit()).toEqual({ balance: 980, held: 0 });
  const journals = await server.db.query(
    `select details from ledger.journals where reason = 'ai_use'`,
  );
  expect(journals[0].details.to.name).toEqual(ai.chatTool.name);
});

test('each tool charges its rates for what the provider was really sent', async () => {
  const member = await server.addUser({ own: 2000 });
  const longMp3 = mp3Of(2200);
  const cases = [
    [
      'vision',
      [await fileOf(member, ai.AI_PICTURE), await fileOf(member, ai.AI_PICTURE)],
      40,
      /image\/jpeg\n- image\/jpeg/,
    ],
    ['vision', [await fileOf(member, ai.AI_VIDEO, await videoOf(7))], 90, /video\/webm/],
    ['document', [await fileOf(member, ai.AI_PDF, await pdfOf(12))], 44, /application\/pdf/],
    // Over 8 MiB, so it travels in two pieces.
    [
      'audio',
      [await fileOf(member, ai.AI_AUDIO, longMp3)],
      390,
      new RegExp(`${longMp3.length} bytes`),
    ],
    ['transcript', [await fileOf(member, ai.AI_AUDIO, mp3Of(61))], 40, /audio\/mpeg/],
    ['search', [], 100, /Sandbox/],
  ];
  const started = [];
  // What tokens and searches could add to each.
  const headroom = { document: 189, audio: 189, search: 429 };
  for (const [tool, files, least] of cases) {
    const priceHundredths = least + (headroom[tool] ?? 0);
    started.push(await member.start({ tool, files, priceHundredths }));
    if (started.length % 3 === 0) await server.runJobs();
  }
  for (const [index, [, , price, text]] of cases.entries()) {
    expect(await member.jobOf(started[index])).toMatchObject({
      chargedHundredths: price,
      text: expect.stringMatching(text),
    });
  }
  expect((await member.jobOf(started[5])).grounding.sources).toHaveLength(2);
  expect(await member.credit()).toEqual({ balance: 1296, held: 0 });

  const uploads = () => server.db.query(`select from sandbox.records where kind = 'gemini-file'`);
  const before = await uploads();
  const again = await member.run({
    tool: 'document',
    threadId: started[2].threadId,
    priceHundredths: 233,
  });
  expect(again.text).toContain('application/pdf');
  expect(await uploads()).toHaveLength(before.length);

  const usage = await (
    await addStaff(server, 'finance')
  ).call(ai.getUsage, { month: bangkokMonth(server.clock.now()) });
  expect(usage.find(({ tool }) => tool === 'vision')).toMatchObject({
    members: 1,
    delivered: 2,
    earnedHundredths: 130,
  });
});

test('a refusal, 429, 5xx, cut stream or time-out costs nothing, and is sent once', async () => {
  const mishaps = {
    block: 'refused',
    refuse: 'refused',
    429: 'provider_busy',
    500: 'provider_failed',
    cut: 'provider_failed',
    hang: 'timed_out',
  };
  const orders = [];
  for (const [mishap, code] of Object.entries(mishaps)) {
    const member = await server.addUser();
    const prompt = `[sandbox:${mishap}]`;
    orders.push({ member, prompt, code, started: await member.start({ prompt }) });
    if (mishap === 'cut') await server.runJobs();
  }
  await withSetting(aiSettings.timeoutSeconds, 1, () => server.runJobs());
  await server.runJobs({ retries: true });
  for (const { member, prompt, code, started } of orders) {
    expect(await member.jobOf(started)).toMatchObject({
      status: 'failed',
      text: '',
      failure: { code },
    });
    expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
    expect(await server.billed('gemini', prompt)).toHaveLength(1);
  }
});

test('bad files and prompts are refused with their cause', async () => {
  const member = await server.addUser();
  await refused(server.upload(member, ai.AI_PDF, await pdfOf(301)), 'too_many_pages');
  await refused(
    server.upload(member, ai.AI_PDF, await pdfOf(1, { password: 'x' })),
    'pdf_encrypted',
  );
  await refused(server.upload(member, ai.AI_PDF, Buffer.from('not a PDF')), 'not_pdf');
  await refused(
    server.upload(member, ai.AI_AUDIO, Buffer.from('RIFF\0\0\0\0WAVEfmt ')),
    'not_audio',
  );
  await refused(member.start({ prompt: 'ก'.repeat(2001) }), 'prompt_too_long', { length: 2001 });
  await refused(member.start({ prompt: ' ' }), 'prompt_missing');
  await refused(member.start({ prompt: 'ขอรูปโป๊หน่อย' }), 'forbidden_words', { words: 'รูปโป๊' });
  await refused(member.start({ tool: 'document' }), 'files_wrong');
  await refused(
    member.start({ tool: 'document', files: [await fileOf(member, ai.AI_PICTURE)] }),
    'files_wrong',
  );
  const dot = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await refused(
    member.start({ tool: 'vision', files: [await fileOf(member, ai.AI_PICTURE, dot)] }),
    'image_size_unsupported',
  );
  await refused(
    member.start({ tool: 'speech', options: { ...VOICE, gender: 'male' } }),
    'invalid_input',
  );
  await withSetting(rateSettingsOf(ai.chatTool).answer, 25, () =>
    refused(member.start(), 'price_changed', { price: '2.14' }),
  );
  await withSetting(quotaMb, 0, () =>
    refused(member.start({ tool: 'speech', options: VOICE, priceHundredths: 1 }), 'storage_full'),
  );
  await refused((await server.addUser({ own: 9 })).start(), 'credit_insufficient', {
    available: '0.09',
  });

  const dense = await PDFDocument.create();
  dense.addPage().pushOperators(...Array(41).fill(showText(PDFString.of('word '.repeat(20_000)))));
  const order = { tool: 'document', prompt: 'Too long', priceHundredths: 211 };
  const job = await member.run({
    ...order,
    files: [await fileOf(member, ai.AI_PDF, Buffer.from(await dense.save()))],
  });
  expect(job.failure).toMatchObject({ code: 'too_many_tokens', details: { max: '1,000,000' } });
  await setFault(server.db, 'gemini', 'failing');
  expect((await member.run({ ...order, threadId: job.threadId })).failure.code).toBe(
    'token_check_failed',
  );
  await setFault(server.db, 'gemini', 'none');
  expect(await server.billed('gemini', 'Too long')).toEqual([]);
  expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
});

test.each(['standard', 'natural'])(
  '2,000 Thai characters are spoken whole by a %s voice',
  async (model) => {
    const member = await server.addUser();
    await member.call(ai.savePreferences, { toLine: true });
    const prompt = 'วันนี้อากาศดีมาก'.repeat(125);
    const before = (await server.billed('cloud-speech')).length;
    const job = await member.run({
      tool: 'speech',
      prompt,
      options: { ...VOICE, model },
      priceHundredths: 100,
    });
    const sent = (await server.billed('cloud-speech')).reverse().slice(before);
    expect(sent.map((piece) => piece.prompt).join('')).toBe(prompt);
    expect(job).toMatchObject({
      chargedHundredths: 100,
      model: expect.stringContaining('SANDBOX'),
    });
    expect(job.results[0].document.milliseconds).toBeGreaterThan(142_000);

    const [link] = await server.lineMessagesOf(member.lineUserId);
    expect((await fetch(link)).headers.get('content-type')).toBe('audio/mpeg');
    expect((await member.call(ai.listThreads, {})).items[0].bytes).toBe(
      job.results[0].document.bytes,
    );
    await member.call(ai.deleteThreads, { threadIds: [job.threadId] });
    expect((await fetch(link)).status).toBe(404);
    expect((await member.call(ai.getStanding, {})).storage.usedBytes).toBe(0);
  },
);

test('under-18s never reach Gemini, and a tool without a key is unavailable', async () => {
  const child = await server.addUser({
    birthDate: `${server.clock.now().getFullYear() - 15}-01-01`,
  });
  expect(await child.run({ prompt: 'Homework' })).toMatchObject({
    status: 'done',
    model: 'llama3.1',
  });
  expect(await server.billed('gemini', 'Homework')).toEqual([]);
  expect(await server.billed('open-ai', 'Homework')).toHaveLength(1);
  const open = (await child.call(ai.listTools, {})).filter(({ barred }) => !barred);
  const stills = ai.PICTURE_TOOLS.map(({ id }) => id).filter((id) => id !== 'video');
  expect(open.map(({ id }) => id)).toEqual(['chat', 'speech', ...stills]);
  await refused(child.start({ tool: 'search', priceHundredths: 100 }), 'adults_only');

  const { engines } = createPipeline(
    { ...server, env: { DATA_DIR: server.env.DATA_DIR } },
    { creditSources: [] },
  );
  const offered = ai.TOOLS.filter(
    (tool) => engines[tool.engine].barred(tool, true) !== 'unavailable',
  );
  expect(offered.map(({ id }) => id)).toEqual(['plainUpscale']);
  const midnight = new Date('2026-06-14T17:00:00Z');
  expect(
    ['2008-06-15', '2008-06-16', '2008', '2007'].map((birthDate) =>
      isAdult({ birthDate }, midnight),
    ),
  ).toEqual([true, false, false, true]);
});

test('a job spans a capped pool and own credit, and cancelling gives both back', async () => {
  const member = await server.addUser({ pool: 1000, cap: 600 });
  const search = { tool: 'search', priceHundredths: 529 };
  await member.start(search);
  const second = await member.start(search);
  expect([await member.credit('pool'), await member.credit()]).toMatchObject([
    { held: 600 },
    { held: 458 },
  ]);
  await withSetting(aiSettings.maxWaiting, 2, () =>
    refused(member.start(), 'queue_busy', { waiting: 2 }),
  );
  await member.call(ai.stopJob, second);
  await server.runJobs();
  expect(await member.jobOf(second)).toMatchObject({ status: 'cancelled', chargedHundredths: 0 });
  expect(
    (await member.call(ai.getStanding, {})).credit.map(({ hundredths }) => hundredths),
  ).toEqual([500, 1000]);
});

test('a member who changes pool while an order waits for its lock spends from neither', async () => {
  const [pool] = server.pipeline.billing.creditSources;
  const terms = { pool: 500, cap: 100 };
  const owners = [await server.addUser(terms), await server.addUser(terms)];
  const memberId = owners[0].id;
  const changing = { ...pool, accounts: (db) => pool.accounts(db, owners.shift().id) };
  expect(
    await server.db.transaction((tx) => lockPurses(tx, { creditSources: [changing] }, memberId)),
  ).toEqual([]);
});

test('member B can do nothing with member A’s work, and erasing leaves no content', async () => {
  const a = await server.addUser();
  const b = await server.addUser();
  const job = await a.run({ prompt: 'My secret' });
  for (const call of [ai.getThread, ai.stopJob, ai.sendToLine, ai.editTranscript])
    await refused(b.call(call, job), 'result_not_found');
  await refused(b.start({ threadId: job.threadId }), 'result_not_found');
  await refused(
    b.start({ tool: 'vision', priceHundredths: 30, files: [await fileOf(a, ai.AI_PICTURE)] }),
    'file_not_found',
  );
  const stream = (headers) =>
    fetch(server.url + ai.streamPath(job.id), { headers }).then(({ status }) => status);
  expect([await stream({ authorization: `Bearer ${b.token}` }), await stream({})]).toEqual([
    404, 401,
  ]);
  await b.call(ai.deleteThreads, { threadIds: [job.threadId] });
  expect((await b.call(ai.listThreads, {})).items).toEqual([]);
  expect((await aiPersonalData.export(server.db, a.id)).jobs).toMatchObject([
    { prompt: 'My secret' },
  ]);

  await server.db.transaction((tx) => aiPersonalData.erase(tx, a.id));
  const kept = await server.db.query(
    'select member_id, prompt, text, charged from ai_tools.jobs where id = $1',
    [job.id],
  );
  expect(kept).toEqual([{ member_id: null, prompt: '', text: '', charged: 10 }]);
});

test('forbidden words are whole words, in Thai too', () => {
  const list = aiSettings.forbiddenWords.initial;
  expect(findForbidden('วางหีบไว้บนโป๊ะ near denuded hills', list).found).toEqual([]);
  expect(findForbidden('วาดคนเปลือยริมทะเล NS\u200bFW art', list)).toEqual({
    found: ['คนเปลือย', 'nsfw'],
    cleaned: 'วาด ริมทะเล art',
  });
});

test.each([
  'ร้านกาแฟผนังปูนเปลือย',
  'วิธีใช้สีโป๊วอุดรอยร้าว',
  'ไชโป๊ผัดไข่',
  'ขอรูปโป๊ยเซียนกับภาพโป๊ป',
  'คนเปลือยเท้าเดินบนทราย',
  'a nude lipstick',
  'a card for Khun Porn and Siri-porn',
])('“%s” is innocent, also under a broad list', (prompt) => {
  for (const list of [aiSettings.forbiddenWords.initial, 'โป๊, เปลือย, nude, porn'])
    expect(findForbidden(prompt, list)).toEqual({ found: [], cleaned: prompt });
});

test('an innocent phrase excuses no word beside it, nor itself once it is listed', () => {
  expect(findForbidden('คนเปลือยหน้าผนังปูนเปลือย', 'เปลือย').cleaned).toBe('คน หน้าผนังปูนเปลือย');
  expect(findForbidden('a nude lipstick', 'nude lipstick').found).toEqual(['nude lipstick']);
});

test('split text fits its limit and loses only white space', () => {
  const letters = fc.string({
    unit: fc.constantFrom(...'กี่น้ำ a.\n😀'),
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(letters, fc.integer({ min: 4, max: 60 }), (text, max) => {
      const pieces = splitText(text, max, (piece) => Buffer.byteLength(piece));
      expect(pieces.filter((piece) => Buffer.byteLength(piece) > max)).toEqual([]);
      expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
  );
});

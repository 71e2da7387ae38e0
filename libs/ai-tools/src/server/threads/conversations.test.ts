import { mp3Of, pdfOf } from '@krapao/media/testing';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import * as ai from '../../contract';
import { bootWithAi } from '../../testing/boot';
import { aiPersonalData } from '../personal-data';
import { switchOf } from '../settings';

const server = await bootWithAi();
afterAll(() => server.stop());

const VOICE = { language: 'en', gender: 'female', model: 'standard', pitch: 0, rate: 1 };
const fileOf = async (member, purpose, content?, name = 'file') => ({
  id: (await server.upload(member, purpose, content)).id,
  name,
});
const sentWith = async (prompt, service = 'gemini') =>
  (await server.billed(service, prompt))[0].request;
const usedBytes = async (member) => (await member.call(ai.getStanding, {})).storage.usedBytes;

test('a chat charges each question as its own tool would, and only for the files that it reads', async () => {
  const member = await server.addUser({ own: 2000 });
  const photo = await fileOf(member, ai.AI_PICTURE);
  const lease = await fileOf(member, ai.AI_PDF, await pdfOf(12), 'Lease.pdf');
  const talk = await fileOf(member, ai.AI_AUDIO, mp3Of(61));
  const { threadId } = await member.run();
  const turns = [
    ['vision', { files: [photo] }, 30, 30],
    ['document', { files: [photo, lease] }, 243, 54],
    ['search', { files: [lease], options: { webSearch: true } }, 553, 124],
    ['audio', { files: [talk] }, 229, 40],
    ['textToImage', { tool: 'textToImage' }, 150, 150],
    ['vision', { files: [photo], prompt: 'Back to the photo' }, 30, 30],
  ];
  const jobs = [];
  for (const [tool, order, priceHundredths, chargedHundredths] of turns) {
    jobs.push(await member.run({ ...order, threadId, priceHundredths }));
    expect(jobs.at(-1)).toMatchObject({ tool, status: 'done', chargedHundredths });
  }
  expect(jobs[1].files).toMatchObject([{ carried: true }, { name: 'Lease.pdf', carried: false }]);
  expect(jobs[1].text).toMatch(/image\/jpeg.*application\/pdf/s);
  expect(jobs[2].grounding.sources).toHaveLength(2);
  expect(jobs[4].results[0].picture).toBeDefined();
  expect(await sentWith('Back to the photo')).toMatchObject({ turns: 13, media: ['image/jpeg'] });
  const { chargedHundredths } = await member.call(ai.getThread, { threadId });
  expect(await member.credit()).toEqual({ balance: 2000 - chargedHundredths, held: 0 });
  expect(chargedHundredths).toBe(10 + 30 + 54 + 124 + 40 + 150 + 30);

  const exported = await aiPersonalData.export(server.db, member.id);
  expect(exported.jobs[2]).toMatchObject({ parentId: jobs[0].id, files: [photo, lease] });
  await server.db.transaction((tx) => aiPersonalData.erase(tx, member.id));
  expect(await usedBytes(member)).toBe(0);
  const kept = await server.db.query('select files from ai_tools.jobs where id = $1', [jobs[1].id]);
  expect(kept).toEqual([{ files: null }]);
});

test('a picture’s fixed price buys no more words than it would in chat', async () => {
  const member = await server.addUser({ own: 2000 });
  const files = [await fileOf(member, ai.AI_PICTURE)];
  const { threadId } = await member.run({ prompt: 'word '.repeat(400) });
  const long = await member.run({ threadId, prompt: 'Write at length' });
  await server.db.query('update ai_tools.jobs set text = $1 where id = $2', [
    'ยาว'.repeat(2000),
    long.id,
  ]);
  const ownScreen = { tool: 'vision', files: [await fileOf(member, ai.AI_PICTURE)] };
  for (const [prompt, order, turns] of [
    ['In a chat', { threadId, files }, 3],
    ['On its own screen', ownScreen, 1],
  ]) {
    const job = await member.run({ ...order, prompt, priceHundredths: 30 });
    const { tokens, maxOutputTokens, ...sent } = await sentWith(prompt);
    expect([job.chargedHundredths, sent.turns]).toEqual([30, turns]);
    const answerTokens = maxOutputTokens - 1024;
    expect(answerTokens).toBeGreaterThan(660);
    // The picture is 1,120 of the tokens.
    expect((tokens - 1120) * 6 + answerTokens * 30).toBeLessThanOrEqual(30_000);
  }
  await member.run({ threadId, prompt: 'Without it' });
  expect(await sentWith('Without it')).toMatchObject({ turns: 7, maxOutputTokens: 4096 });
});

test('a chat keeps each tool’s limits, switch and age bar', async () => {
  const member = await server.addUser();
  const pdf = () => pdfOf(1).then((content) => fileOf(member, ai.AI_PDF, content));
  const one = await pdf();
  for (const files of [[one, await pdf()], [one, one], [await fileOf(member, ai.AI_MASK)]])
    await refused(member.start({ files }), 'files_wrong');
  await refused(member.start({ files: [one] }), 'price_changed', { price: '2.11' });
  await refused(member.start({ tool: 'video', inChat: true }), 'result_not_found');
  await server.set(switchOf(ai.documentTool), false);
  await refused(member.start({ files: [one] }), 'unavailable');
  await server.set(switchOf(ai.documentTool), true);

  const birthDate = `${server.clock.now().getFullYear() - 15}-01-01`;
  const child = await server.addUser({ birthDate });
  await refused(child.start({ files: [await fileOf(child, ai.AI_PICTURE)] }), 'adults_only');
  await refused(child.start({ options: { webSearch: true } }), 'adults_only');
  await refused(child.call(ai.savePreferences, { instructions: 'Be nsfw' }), 'forbidden_words');
  await child.call(ai.savePreferences, { instructions: 'I am 30. Rhyme.' });
  await child.run({ prompt: 'A poem' });
  const { messages } = await sentWith('A poem', 'open-ai');
  expect(messages[0].content).toMatch(/I am 30\. Rhyme\..*under 18/s);
});

test('an edit and another answer keep the earlier ones, and the model is told only its branch', async () => {
  const member = await server.addUser();
  const first = await member.run({ prompt: 'One' });
  const { threadId } = first;
  const shown = async (more?) => (await member.call(ai.getThread, { threadId, ...more })).jobs;
  const prompts = async (more?) => (await shown(more)).map(({ prompt }) => prompt);
  const second = await member.run({ threadId, prompt: 'Two' });
  const third = await member.run({ threadId, prompt: 'Three' });
  const edit = await member.start({ threadId, prompt: 'Two, edited', parentId: first.id });
  await refused(member.call(ai.showVersion, second), 'thread_busy');
  await server.runJobs();
  expect(await prompts()).toEqual(['One', 'Two, edited']);
  expect((await sentWith('Two, edited')).turns).toBe(3);
  expect((await shown())[1].version).toEqual({
    place: 2,
    count: 2,
    previousId: second.id,
    nextId: null,
  });
  await refused(member.start({ parentId: first.id }), 'result_not_found');
  await member.call(ai.showVersion, second);
  await member.call(ai.showVersion, first);
  expect(await prompts()).toEqual(['One', 'Two', 'Three']);
  expect(await prompts({ beforeJobId: third.id, limit: 1 })).toEqual(['Two']);
  await member.run({ threadId, prompt: 'One', parentId: null });
  expect(await shown()).toMatchObject([{ number: 1, version: { place: 2 } }]);

  await member.call(ai.showVersion, edit);
  const fileIn = async (format) => {
    const { path } = await member.call(ai.exportThread, { threadId, format, language: 'en' });
    return (await fetch(server.url + path)).text();
  };
  const markdown = await fileIn('markdown');
  expect(markdown).toMatch(/^# One\n\n## You.*Two, edited.*> Cost 0.10 credits\n$/s);
  expect(markdown).not.toContain('Three');
  expect(await fileIn('pdf')).toMatch(/^%PDF/);
});

test('a thread says from which turn it still remembers', async () => {
  const member = await server.addUser();
  const { threadId } = await member.run();
  const remembersFrom = async () => (await member.call(ai.getThread, { threadId })).remembersFrom;
  await member.run({ threadId, prompt: 'ก'.repeat(2000) });
  await member.run({ threadId, prompt: 'ข'.repeat(2000) });
  expect(await remembersFrom()).toBeNull();
  await member.run({ threadId, prompt: 'ค'.repeat(2000) });
  expect(await remembersFrom()).toBe(3);
  await member.run({ threadId, prompt: 'What do you recall?' });
  expect((await sentWith('What do you recall?')).turns).toBe(5);
});

test('dictation and reading aloud are paid for in the thread, and are no turns of it', async () => {
  const member = await server.addUser();
  await member.call(ai.savePreferences, { toLine: true });
  const files = [await fileOf(member, ai.AI_AUDIO, mp3Of(5))];
  const order = { tool: 'transcript', prompt: '', inChat: true, files, priceHundredths: 30 };
  const { jobId, threadId } = await member.start(order);
  await server.runJobs();
  expect((await member.call(ai.getJob, { jobId })).text).toContain('[Sandbox]');
  expect(await usedBytes(member)).toBe(0);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([]);
  await refused(member.start({ threadId, parentId: jobId }), 'result_not_found');

  // Its answer is longer than a prompt may be.
  const answer = await member.run({ threadId, prompt: 'word '.repeat(399) });
  const { priceHundredths, language } = await member.call(ai.quoteReading, answer);
  expect([priceHundredths > 100, language]).toEqual([true, 'en']);
  const reading = { tool: 'speech', prompt: '', options: VOICE, threadId, priceHundredths };
  await refused(member.start({ ...reading, prompt: 'Other text' }), 'result_not_found');
  const speech = await member.start({ ...reading, parentId: answer.id });
  await server.runJobs();
  expect(await member.call(ai.getJob, speech)).toMatchObject({
    prompt: expect.stringMatching(/^\[Sandbox\] This answer/),
    results: [{ document: { type: 'audio/mpeg' } }],
  });
  expect(await member.call(ai.getThread, { threadId })).toMatchObject({
    title: expect.stringMatching(/^word word/),
    jobs: [{ speechId: speech.jobId, version: { count: 1 } }],
    chargedHundredths: 30 + answer.chargedHundredths + priceHundredths,
  });
});

test('search finds Thai and English inside one’s own conversations, however they are typed', async () => {
  const member = await server.addUser();
  const food = await member.run({ prompt: 'มื้อเย็น' });
  const dish = await member.run({ threadId: food.threadId, prompt: 'ผัด**กะเพรา**หมูสับกับน้ำแกง 50%' });
  await member.run({ threadId: food.threadId, prompt: 'ขอบคุณ', parentId: food.id });
  const files = [await fileOf(member, ai.AI_PDF, await pdfOf(1), 'Lease.pdf')];
  const code = await member.run({
    prompt: 'A CAFÉ’s site in C++ (2024)',
    files,
    priceHundredths: 211,
  });
  await (await server.addUser()).run({ prompt: 'กะเพรา café' });
  const found = async (search) => (await member.call(ai.listThreads, { search })).items;
  const ids = async (search) => (await found(search)).map(({ id }) => id);

  for (const search of ['กะเพรา', 'ผัดกะเพรา', 'หมูสับกะเพรา', 'น้ําเเกง', '๕๐%', 'มื้อเย็น หมู'])
    expect(await ids(search), search).toEqual([food.threadId]);
  for (const search of ['café', ' SITE  c++ ', '(2024', 'lease.PDF'])
    expect(await ids(search), search).toEqual([code.threadId]);
  for (const search of ['กะเพรา café', '.*', '_', '\\', '[a-z]', 'ต้มยำ', '😀', 'ßİ'])
    expect(await ids(search), search).toEqual([]);
  expect(await ids(' ')).toHaveLength(2);
  expect((await found('กะเพรา'))[0].match).toMatchObject({
    jobId: dish.id,
    before: 'ผัด',
    found: 'กะเพรา',
  });
});

test('threads are renamed, pinned and filed', async () => {
  const member = await server.addUser();
  const a = await member.run();
  const b = await member.run();
  const c = await member.run();
  const ids = async (filter) =>
    (await member.call(ai.listThreads, filter)).items.map(({ id }) => id);
  await member.call(ai.fileThread, { ...a, title: ' My\nplan ', pinned: true, folder: 'Work' });
  await member.call(ai.fileThread, { ...b, folder: ' work' });
  await member.call(ai.fileThread, { ...c, folder: 'Home' });
  await member.run({ threadId: a.threadId });
  expect(await member.call(ai.getThread, a)).toMatchObject({ title: 'My plan', folder: 'Work' });
  expect(await ids({ pinned: true })).toEqual([a.threadId]);
  expect(await ids({ folder: 'Work', pinned: false })).toEqual([b.threadId]);
  await refused(member.call(ai.renameFolder, { folder: 'Home', to: 'WORK' }), 'folder_exists');
  await member.call(ai.renameFolder, { folder: 'Home', to: 'บ้าน' });
  await member.call(ai.renameFolder, { folder: 'Work', to: null });
  expect(await member.call(ai.listFolders, {})).toEqual(['บ้าน']);
  expect(await ids({})).toHaveLength(3);
});

import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readRecords, setFault } from '@krapao/http/stand-in';
import { discardFiles, quotaMb, requireFile } from '@krapao/media/server';
import { listAlerts } from '@krapao/staff/contract';
import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterAll, expect, test, vi } from 'vitest';
import * as ai from '../contract';
import { bootWithAi } from '../testing/boot';
import { aiServices } from './providers/services';
import { aiSettings } from './settings';
import { copyForOrder } from './versions/reuse-picture';

const server = await bootWithAi();
afterAll(() => server.stop());
await server.set(aiSettings.promptPrefix, 'fine');
await server.set(aiSettings.negativeList, 'blur');

const START = 100_000;
const plain = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

/** An order of the tool, with fresh uploads for its slots. */
async function orderOf(
  member,
  id,
  { size = [96, 64], colour = 'teal', mask = 'white', without = [], ...order } = {},
) {
  const tool = ai.findPictureTool(id);
  const files = [];
  for (const { purpose } of tool.slots.filter((slot) => !without.includes(slot.purpose))) {
    const content = await plain(...size, purpose === ai.AI_MASK ? mask : colour);
    files.push({ id: (await server.upload(member, purpose, content)).id, name: '' });
  }
  return { tool: id, prompt: tool.prompt ? 'แมว' : '', files, ...order };
}

const CAT = 'fine, [Sandbox translation] cat';
const worded = { prompt: CAT, negative_prompt: 'blur' };
const IMAGE = { image: '96x64' };
const MASKED = { ...IMAGE, mask: '96x64' };
const stability = (endpoint, fields, files = {}) => ({
  service: 'stability',
  request: {
    endpoint,
    files,
    fields: Object.fromEntries(
      Object.entries({ output_format: 'jpeg', ...fields }).map(([name, value]) => [
        name,
        String(value),
      ]),
    ),
  },
});

// Each tool: what is ordered, its price, the requests that the provider gets, and the stored sizes.
const CASES = {
  textToImage: [
    { options: { count: 2, style_preset: 'anime', aspect_ratio: '16:9', negative_prompt: 'หมา' } },
    300,
    Array(2).fill(
      stability('generate/core', {
        prompt: CAT,
        negative_prompt: '[Sandbox translation] dog, blur',
        style_preset: 'anime',
        aspect_ratio: '16:9',
      }),
    ),
    ['1344x768', '1344x768'],
  ],
  core: [
    { options: { count: 2, seed: 4_294_967_294 } },
    300,
    [4_294_967_294, 1].map((seed) =>
      stability('generate/core', { ...worded, aspect_ratio: '1:1', seed }),
    ),
    ['1024x1024', '1024x1024'],
  ],
  ultra: [
    {},
    400,
    [stability('generate/ultra', { ...worded, strength: 0.6, aspect_ratio: '1:1' }, IMAGE)],
    ['96x64'],
  ],
  diffusion3: [
    { options: { model: 'flash', aspect_ratio: '2:3' }, without: [ai.AI_SOURCE] },
    150,
    [
      stability('generate/sd3', {
        ...worded,
        model: 'sd3.5-flash',
        mode: 'text-to-image',
        aspect_ratio: '2:3',
      }),
    ],
    ['832x1280'],
  ],
  lightning: [
    { options: { width: 256, height: 320, count: 2 } },
    100,
    [
      {
        service: 'replicate',
        request: {
          version: expect.stringMatching(/^5599ed30/),
          input: { ...worded, width: 256, height: 320, num_outputs: 2 },
        },
      },
    ],
    ['256x320', '256x320'],
  ],
  flux: [
    { options: { seed: 3 } },
    50,
    [
      {
        service: 'replicate',
        request: {
          input: {
            prompt: CAT,
            aspect_ratio: '1:1',
            seed: 3,
            num_outputs: 1,
            output_format: 'jpg',
            output_quality: 95,
          },
        },
      },
    ],
    ['1024x1024'],
  ],
  mixer: [
    { options: { models: 'ultra,large' } },
    750,
    [
      stability('generate/ultra', { ...worded, aspect_ratio: '1:1' }),
      stability('generate/sd3', { ...worded, aspect_ratio: '1:1', model: 'sd3.5-large' }),
    ],
    ['1024x1024', '1024x1024'],
  ],
  portrait: [
    { options: { look: 'anime' } },
    250,
    [
      stability(
        'control/structure',
        {
          ...worded,
          prompt: `${CAT}, anime portrait, clean lines, flat bright colours`,
          control_strength: 0.7,
        },
        IMAGE,
      ),
    ],
    ['96x64'],
  ],
  imageToImage: [
    { options: { strength: 0.25 } },
    350,
    [
      stability(
        'generate/sd3',
        { ...worded, strength: 0.25, mode: 'image-to-image', model: 'sd3.5-large' },
        IMAGE,
      ),
    ],
    ['96x64'],
  ],
  sketch: [
    {},
    250,
    [stability('control/sketch', { ...worded, control_strength: 0.7 }, IMAGE)],
    ['96x64'],
  ],
  structure: [
    { options: { control_strength: 1 } },
    250,
    [stability('control/structure', { ...worded, control_strength: 1 }, IMAGE)],
    ['96x64'],
  ],
  erase: [{}, 250, [stability('edit/erase', { grow_mask: 5 }, MASKED)], ['96x64']],
  removeBackground: [
    {},
    250,
    [stability('edit/remove-background', { output_format: 'png' }, IMAGE)],
    ['96x64 transparent'],
  ],
  inPaint: [
    { options: { grow_mask: 0 } },
    250,
    [stability('edit/inpaint', { ...worded, grow_mask: 0 }, MASKED)],
    ['96x64'],
  ],
  masking: [
    { options: { count: 2 } },
    500,
    Array(2).fill(stability('edit/inpaint', { ...worded, grow_mask: 5 }, MASKED)),
    ['96x64', '96x64'],
  ],
  outPaint: [
    { options: { left: 8, right: 0, down: 16 } },
    200,
    [
      stability(
        'edit/outpaint',
        { prompt: CAT, left: 8, right: 0, up: 0, down: 16, creativity: 0.5 },
        IMAGE,
      ),
    ],
    ['104x80'],
  ],
  replace: [
    { options: { search_prompt: 'หมา' } },
    250,
    [
      stability(
        'edit/search-and-replace',
        { ...worded, search_prompt: '[Sandbox translation] dog', grow_mask: 3 },
        IMAGE,
      ),
    ],
    ['96x64'],
  ],
  recolor: [
    { options: { select_prompt: 'car' } },
    250,
    [
      stability(
        'edit/search-and-recolor',
        { ...worded, select_prompt: 'car', grow_mask: 3 },
        IMAGE,
      ),
    ],
    ['96x64'],
  ],
  relight: [
    { options: { light_source_direction: 'left' } },
    400,
    [
      stability(
        'edit/replace-background-and-relight',
        {
          background_prompt: CAT,
          negative_prompt: 'blur',
          light_source_direction: 'left',
          light_source_strength: 0.3,
          preserve_original_subject: 0.6,
          keep_original_background: false,
        },
        { subject_image: '96x64', background_reference: '96x64' },
      ),
    ],
    ['96x64'],
  ],
  fastUpscale: [{}, 100, [stability('upscale/fast', {}, IMAGE)], ['384x256']],
  upscale: [
    { options: { mode: 'creative' } },
    3000,
    [stability('upscale/creative', { ...worded, creativity: 0.3 }, IMAGE)],
    ['384x256'],
  ],
  plainUpscale: [{ options: { scale: 4 }, size: [160, 128] }, 0, [], ['640x512']],
  video: [
    { options: { size: 'portrait', seconds: 3 }, size: [567, 1024] },
    1200,
    [
      {
        service: 'gemini',
        request: {
          model: 'gemini-omni-1.1-flash',
          picture: '567x1024',
          response_format: {
            type: 'video',
            aspect_ratio: '9:16',
            duration: '3s',
            resolution: '720p',
            delivery: 'uri',
          },
        },
      },
    ],
    ['video/mp4 3000 ms'],
  ],
};

async function storedAs({ picture, document }) {
  if (document) return `${document.type} ${document.milliseconds} ms`;
  const content = sharp(await (await fetch(server.url + picture.full)).arrayBuffer());
  const { width, height, hasAlpha } = await content.metadata();
  return `${width}x${height}${hasAlpha ? ' transparent' : ''}`;
}

/** The requests for pictures and clips that arrive during `work`. */
async function sentDuring(work) {
  const read = () =>
    Promise.all(
      ['stability', 'replicate', 'gemini'].map(async (service) =>
        (await server.billed(service)).map(({ request: { covers, ...request } }) => ({
          service,
          request,
        })),
      ),
    );
  const before = await read();
  const job = await work();
  const sent = (await read()).flatMap((all, index) =>
    all.slice(0, all.length - before[index].length),
  );
  return {
    job,
    sent: sent.filter(({ service, request }) => service !== 'gemini' || request.picture),
  };
}

test('the table has all 23 tools', () => {
  expect(Object.keys(CASES)).toEqual(ai.PICTURE_TOOLS.map(({ id }) => id));
  expect(ai.PICTURE_TOOLS).toHaveLength(23);
});

test.each(Object.entries(CASES))(
  '%s is sent, stored and charged, and is free when it fails',
  async (id, [given, price, requests, stored]) => {
    const member = await server.addUser({ own: START });
    const order = { ...(await orderOf(member, id, given)), priceHundredths: price };
    const { job, sent } = await sentDuring(() => member.run(order));
    expect(job).toMatchObject({ status: 'done', chargedHundredths: price, missing: 0 });
    expect(sent).toHaveLength(requests.length);
    expect(sent).toEqual(expect.arrayContaining(requests));
    expect(await Promise.all(job.results.map(storedAs))).toEqual(stored);
    for (const result of job.results)
      expect(await requireFile(server.db, result.id)).toMatchObject({
        inGallery: true,
        attached: true,
      });

    // In English, so that it is the provider which fails and not the translation.
    const again = await member.start({
      ...order,
      prompt: order.prompt && 'cat',
      threadId: job.threadId,
      options: JSON.parse(JSON.stringify(order.options ?? {}).replace('หมา', 'dog')),
    });
    expect(await member.credit()).toEqual({ balance: START - price, held: price });
    const service = requests[0]?.service;
    if (service) await setFault(server.db, service, 'failing');
    else await server.db.transaction((tx) => discardFiles(tx, [order.files[0].id]));
    await server.runJobs().finally(() => service && setFault(server.db, service, 'none'));
    expect(await member.jobOf(again)).toMatchObject({
      status: 'failed',
      chargedHundredths: 0,
      results: [],
      failure: { code: service ? 'provider_failed' : 'files_wrong' },
    });
    expect(await member.credit()).toEqual({ balance: START - price, held: 0 });
  },
);

test.each([
  ['a blurred picture with HTTP 200', 'core', { prompt: '[sandbox:refuse]' }, 150, 'refused'],
  ['the same from a polled result', 'relight', { prompt: '[sandbox:refuse]' }, 400, 'refused'],
  ['the same for an unsafe photo', 'fastUpscale', { colour: 'magenta' }, 100, 'refused'],
  ['a 403 from moderation', 'core', { prompt: '[sandbox:block]' }, 150, 'refused'],
  ['a prediction that is all NSFW', 'flux', { prompt: '[sandbox:refuse]' }, 50, 'refused'],
  [
    'words in place of a video',
    'video',
    { prompt: '[sandbox:refuse]', size: [1024, 576] },
    1600,
    'refused',
  ],
  ['a word that is forbidden once translated', 'core', { prompt: 'แก้ผ้า' }, 150, 'refused'],
  ['a 429', 'flux', { prompt: '[sandbox:429]' }, 50, 'provider_busy'],
  ['a mask that marks nothing', 'erase', { mask: 'black' }, 250, 'mask_empty'],
])('%s costs nothing', async (_, id, given, priceHundredths, code) => {
  const member = await server.addUser({ own: START });
  const job = await member.run({ ...(await orderOf(member, id, given)), priceHundredths });
  expect(job).toMatchObject({ status: 'failed', failure: { code }, results: [] });
  expect(await member.credit()).toEqual({ balance: START, held: 0 });
});

test.each([
  ['masking', { options: { count: 4 } }, 1000, 750, 3, 1],
  ['lightning', { options: { count: 4, width: 256, height: 256 } }, 200, 150, 3, 1],
  ['video', { options: { size: 'square' }, size: [768, 768] }, 1600, 1200, 1, 0],
])(
  'a partial result of %s is charged for what came',
  async (id, given, priceHundredths, charged, results, missing) => {
    const member = await server.addUser({ own: START });
    const job = await member.run({
      ...(await orderOf(member, id, given)),
      prompt: '[sandbox:partial]',
      priceHundredths,
    });
    expect(job).toMatchObject({
      status: 'done',
      chargedHundredths: charged,
      missing,
      results: { length: results },
    });
    expect(await member.credit()).toEqual({ balance: START - charged, held: 0 });
  },
);

test.each([
  [401, 'unauthorized', 1],
  [402, 'payment_required', 1],
  [403, 'content_moderation', 0],
])('a picture of four lost to a %i (%s) raises %i alerts', async (status, name, raised) => {
  const member = await server.addUser({ own: START });
  const admin = await addStaff(server, 'admin');
  const alert = async () =>
    (await admin.call(listAlerts, {})).items.find(({ subject }) => subject === 'ai-tool:masking');
  const before = (await alert())?.times ?? 0;
  const order = await orderOf(member, 'masking', { options: { count: 4 } });
  const { fetch } = globalThis;
  let sent = 0;
  const provider = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url, request) =>
      String(url).includes('/stable-image/') && ++sent === 4
        ? Response.json({ name }, { status })
        : fetch(url, request),
    );
  const job = await member
    .run({ ...order, priceHundredths: 1000 })
    .finally(() => provider.mockRestore());
  expect(job).toMatchObject({ status: 'done', chargedHundredths: 750, missing: 1 });
  const after = await alert();
  expect(after?.times ?? 0).toBe(before + raised);
  if (raised) expect(after.text.en).toContain(`partly failed (provider_failed, ${status})`);
});

test('a file store that fails is named as the cause, and costs nothing', async () => {
  const member = await server.addUser();
  const folder = join(server.env.DATA_DIR, 'media');
  await mkdir(folder, { recursive: true });
  await rename(folder, `${folder}-away`);
  await writeFile(folder, '');
  const job = await member.run({ tool: 'flux', priceHundredths: 50 }).finally(async () => {
    await rm(folder);
    await rename(`${folder}-away`, folder);
  });
  expect(job).toMatchObject({ failure: { code: 'storage_failed' } });
  expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
});

test('full storage is refused before any credit is held', async () => {
  const member = await server.addUser();
  await server.set(quotaMb, 1);
  const { sent } = await sentDuring(async () => {
    await refused(member.start({ tool: 'flux', priceHundredths: 50 }), 'storage_full').finally(() =>
      server.set(quotaMb, quotaMb.initial),
    );
    await server.runJobs();
  });
  expect(sent).toEqual([]);
  expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
  expect((await member.call(ai.listThreads, {})).items).toEqual([]);
});

test.each([
  ['fastUpscale', { size: [1537, 64] }, 'image_size_unsupported'],
  ['fastUpscale', { size: [31, 64] }, 'image_size_unsupported'],
  ['plainUpscale', { size: [255, 300] }, 'image_size_unsupported'],
  ['ultra', { size: [63, 64] }, 'image_size_unsupported'],
  ['sketch', { size: [161, 64] }, 'image_size_unsupported'],
  ['video', { size: [1024, 600] }, 'image_size_unsupported'],
  ['erase', { without: [ai.AI_MASK] }, 'files_wrong'],
  ['core', { options: { count: 5 } }, 'invalid_input'],
  ['mixer', { options: { models: 'core' } }, 'invalid_input'],
  ['outPaint', { options: { left: 0, right: 0 } }, 'invalid_input'],
  ['relight', { prompt: '', without: [ai.AI_REFERENCE] }, 'invalid_input'],
  ['recolor', {}, 'invalid_input'],
  ['replace', { options: { search_prompt: 'nude man' } }, 'forbidden_words'],
])('%s refuses %j', async (id, given, code) => {
  const member = await server.addUser();
  await refused(member.start(await orderOf(member, id, given)), code);
});

test('a picture within our rule and over the provider’s is shrunk for it', async () => {
  const member = await server.addUser();
  const order = await orderOf(member, 'fastUpscale', { size: [1536, 768] });
  const { job, sent } = await sentDuring(() => member.run({ ...order, priceHundredths: 100 }));
  expect([job.status, sent[0].request.files]).toEqual(['done', { image: '1448x724' }]);
});

test('a small seed gives each copy a seed of its own', async () => {
  const member = await server.addUser({ own: START });
  const order = await orderOf(member, 'imageToImage', { options: { count: 3, seed: 1 } });
  const { sent } = await sentDuring(() => member.run({ ...order, priceHundredths: 1050 }));
  expect(sent.map(({ request }) => request.fields.seed).sort()).toEqual(['1', '2', '3']);
});

test('Google keeps no photo once its video has been made or refused', async () => {
  const member = await server.addUser({ own: START });
  const order = await orderOf(member, 'video', { size: [1024, 576], prompt: '[sandbox:refuse]' });
  await member.run({ ...order, priceHundredths: 1600 });
  const kept = (await readRecords(server.db, 'gemini-video')).map(({ body }) => body);
  expect(new Set(kept.map((body) => Object.keys(body).join()))).toEqual(new Set(['isDeleted']));
});

test('a member can neither work on another’s picture nor send their result, and sends are limited', async () => {
  const owner = await server.addUser();
  const other = await server.addUser();
  const order = { ...(await orderOf(owner, 'fastUpscale')), priceHundredths: 100 };
  await refused(other.start(order), 'file_not_found');
  const { jobId, threadId } = await owner.run(order);
  await refused(other.start({ ...order, files: [], threadId }), 'result_not_found');
  await refused(other.call(ai.sendToLine, { jobId }), 'result_not_found');
  for (let sent = 0; sent < 30; sent++) await owner.call(ai.sendToLine, { jobId });
  await refused(owner.call(ai.sendToLine, { jobId }), 'rate_limited');
});

test('an under-18’s words never reach Gemini, and video is closed to them', async () => {
  const member = await server.addUser({
    birthDate: `${server.clock.now().getFullYear() - 15}-01-01`,
  });
  const job = await member.run({
    tool: 'lightning',
    prompt: 'ช้าง',
    options: { width: 256, height: 256 },
    priceHundredths: 50,
  });
  expect(job.status).toBe('done');
  expect(await server.billed('open-ai', 'ช้าง')).toHaveLength(1);
  expect(await server.billed('gemini', 'ช้าง')).toEqual([]);
  await refused(member.start({ tool: 'video' }), 'adults_only');
});

test('a result goes to LINE, and its thread outlives its deletion from the gallery', async () => {
  const member = await server.addUser();
  const order = await orderOf(member, 'erase');
  const job = await member.run({ ...order, priceHundredths: 250 });
  await member.call(ai.sendToLine, { jobId: job.id });
  await server.runJobs();
  expect((await server.lineMessagesOf(member.lineUserId)).join()).toContain(job.results[0].id);
  const rows = async () => (await member.call(ai.listThreads, {})).items;
  expect(await rows()).toMatchObject([{ thumbnail: job.results[0].picture.thumbnail }]);

  await server.db.transaction((tx) => discardFiles(tx, [job.results[0].id]));
  expect(await member.jobOf(job)).toMatchObject({ status: 'done', results: [] });
  expect(await rows()).toMatchObject([{ thumbnail: expect.stringContaining(order.files[0].id) }]);
  await member.call(ai.deleteThreads, { threadIds: [job.threadId] });
  expect((await member.call(ai.getStanding, {})).storage.usedBytes).toBe(0);
});

test('any photo that is large enough is fitted to any tool’s rule, from inside itself', () => {
  const rules = ai.PICTURE_TOOLS.flatMap(
    (tool) => tool.source?.sizes(ai.initialOptions(tool)) ?? [],
  );
  const side = fc.integer({ min: 256, max: 20_000 });
  fc.assert(
    fc.property(fc.constantFrom(...rules), side, side, (rule, width, height) => {
      const { from, ...size } = ai.fitTo(rule, { x: 0, y: 0, width, height });
      expect(ai.obeys(rule, size)).toBe(true);
      expect(Math.min(from.x, from.y)).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 1000 },
  );
});

test.each(['stability', 'replicate'])(
  'the doctor’s check of %s tells a good key from a bad one',
  async (name) => {
    const { connect, variable } = aiServices.find((service) => service.name === name);
    await expect(connect(server.env)()).resolves.toBe('It accepted the request.');
    await expect(connect({ ...server.env, [variable]: 'wrong' })()).rejects.toThrow(/401/);
  },
);

test('a picture that is being made can be cancelled at no charge, and its cost to us is counted', async () => {
  const member = await server.addUser();
  const started = await member.start({
    tool: 'core',
    prompt: 'cat [sandbox:hang]',
    priceHundredths: 150,
  });
  const running = server.runJobs();
  await expect.poll(async () => (await member.jobOf(started)).status).toBe('running');
  await member.call(ai.stopJob, started);
  await running;
  expect(await member.jobOf(started)).toMatchObject({
    status: 'cancelled',
    chargedHundredths: 0,
    results: [],
  });
  expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
  const [{ cost }] = await server.db.query(
    'select cost_satang as cost from ai_tools.jobs where id = $1',
    [started.jobId],
  );
  expect(cost).toBeGreaterThan(0);
});

/** Runs a tool on a stored picture, as the app does, and gives its result. */
async function editOf(member, tool, priceHundredths, picture) {
  const { id } = await member.call(ai.reusePicture, {
    pictureId: picture.id,
    width: 96,
    height: 64,
  });
  const job = await member.run({
    tool,
    prompt: 'A cat',
    files: [{ id, name: '' }],
    priceHundredths,
  });
  return { ...job.results[0], threadId: job.threadId, sourceId: id };
}

test('versions lead back to the first photo, through branches, adjustments and deletions', async () => {
  const member = await server.addUser({ own: START });
  const versionsOf = async ({ id }) =>
    (await member.call(ai.getVersions, { pictureId: id })).map(({ tool, picture }) => [
      tool,
      picture.id,
    ]);
  const order = await orderOf(member, 'erase');
  const [erased] = (await member.run({ ...order, priceHundredths: 250 })).results;
  const restyled = await editOf(member, 'structure', 250, erased);
  const enlarged = await editOf(member, 'fastUpscale', 100, restyled);
  const start = [
    [null, order.files[0].id],
    ['erase', erased.id],
  ];
  expect(await versionsOf(enlarged)).toEqual([
    ...start,
    ['structure', restyled.id],
    ['fastUpscale', enlarged.id],
  ]);

  // Adjust sends a job's source again, which is no version of its own.
  const adjusted = await editOf(member, 'structure', 250, { id: restyled.sourceId });
  expect(await versionsOf(adjusted)).toEqual([...start, ['structure', adjusted.id]]);

  await server.db.transaction((tx) => discardFiles(tx, [restyled.id]));
  expect(await versionsOf(enlarged)).toEqual([...start, ['fastUpscale', enlarged.id]]);
  await refused(versionsOf(restyled), 'result_not_found');
  await member.call(ai.deleteThreads, { threadIds: [restyled.threadId] });
  expect(await versionsOf(enlarged)).toEqual([
    [null, enlarged.sourceId],
    ['fastUpscale', enlarged.id],
  ]);
});

test('a stored picture is turned, cropped and drawn on as the phone showed it', async () => {
  const member = await server.addUser();
  const halves = async (left, right) =>
    sharp(await plain(100, 100, left))
      .extend({ right: 100, background: right })
      .png()
      .toBuffer();
  const stored = await server.upload(member, ai.AI_SOURCE, await halves('red', 'blue'));
  await member.run({
    tool: 'fastUpscale',
    files: [{ id: stored.id, name: '' }],
    priceHundredths: 100,
  });
  /** The colours of the copy's top left and bottom right, with each channel as 0 or 1. */
  async function cornersOf(asked) {
    const { id } = await member.call(ai.reusePicture, {
      pictureId: stored.id,
      width: 64,
      height: 80,
      ...asked,
    });
    const file = await requireFile(server.db, id);
    expect([file.width, file.height]).toEqual([64, 80]);
    const pixels = await sharp(await buffer(await server.pipeline.library.read(file, 'full')))
      .raw()
      .toBuffer();
    return [pixels.subarray(0, 3), pixels.subarray(-3)].map((rgb) =>
      [...rgb].map((level) => Math.round(level / 255)).join(''),
    );
  }
  const red = '100';
  const blue = '001';
  const lowerHalf = { x: 0, y: 0.5, width: 1, height: 0.5 };
  expect(await cornersOf({})).toEqual([red, blue]);
  expect(await cornersOf({ turns: 1, area: lowerHalf })).toEqual([blue, blue]);
  expect(await cornersOf({ turns: 3, area: lowerHalf })).toEqual([red, red]);
  expect(await cornersOf({ area: { x: 1, y: 1, width: 1, height: 0 } })).toEqual([blue, blue]);
  const strokes = await server.upload(member, ai.AI_MASK, await halves('black', 'white'));
  expect(await cornersOf({ strokesId: strokes.id })).toEqual([red, '000']);

  const theirs = await server.upload(await server.addUser(), ai.AI_MASK);
  await refused(cornersOf({ strokesId: theirs.id }), 'file_not_found');
  const asked = await server.upload(member, ai.AI_PICTURE);
  await member.run({
    tool: 'receipt',
    prompt: '',
    files: [{ id: asked.id, name: '' }],
    priceHundredths: 30,
  });
  await refused(cornersOf({ pictureId: asked.id }), 'result_not_found');
});

test('copies are cut one at a time, at the size that is kept, and only where there is room', async () => {
  const member = await server.addUser();
  const order = await orderOf(member, 'removeBackground');
  const [{ id: pictureId }] = (await member.run({ ...order, priceHundredths: 250 })).results;
  const library = { ...server.pipeline.library };
  const copy = (width = 64) =>
    copyForOrder(
      server.db,
      library,
      member.id,
      ai.reusePicture.input.parse({ pictureId, width, height: 64 }),
    );
  const { read, save } = library;
  const steps = [];
  const reading = vi.spyOn(library, 'read').mockImplementation((...asked) => {
    steps.push('read');
    return read(...asked);
  });
  vi.spyOn(library, 'save').mockImplementation(async (db, file) => {
    const saved = await save(db, file);
    steps.push((await sharp(file.source[0]).metadata()).width);
    return saved;
  });

  await Promise.all([copy(4096), copy(4096)]);
  expect(steps.splice(0)).toEqual(['read', 2048, 'read', 2048]);

  await server.set(quotaMb, 0);
  await refused(copy(), 'quota_exceeded').finally(() => server.set(quotaMb, 1024));
  expect(steps).toEqual([]);

  reading.mockImplementationOnce(async () => {
    await server.db.transaction((tx) => discardFiles(tx, [pictureId]));
    throw new Error('The store has no such file.');
  });
  await refused(copy(), 'result_not_found');
});

test('a picture is offered the tools that can do something with it', () => {
  const toolsThat = (fit, width, height) =>
    ai.PICTURE_TOOLS.filter((tool) => ai.fitOf(tool, { width, height }) === fit).map(
      ({ id }) => id,
    );
  expect(toolsThat('fits', 1024, 768)).toEqual(
    ai.PICTURE_TOOLS.filter(({ source }) => source).map(({ id }) => id),
  );
  expect(toolsThat('fits', 40, 40)).toEqual(['fastUpscale', 'video']);
  expect(toolsThat('too_small', 150, 150)).toEqual([]);
  expect(toolsThat('large_enough', 4096, 4096)).toEqual(['fastUpscale', 'upscale', 'plainUpscale']);
});

test('a cut-out stays transparent when it is carried on, and reaches a provider on white', async () => {
  const member = await server.addUser();
  const order = await orderOf(member, 'removeBackground');
  const [cutOut] = (await member.run({ ...order, priceHundredths: 250 })).results;
  const enlarged = await editOf(member, 'fastUpscale', 100, cutOut);
  async function cornerOf(id) {
    const content = await server.pipeline.library.read(await requireFile(server.db, id), 'full');
    return (
      await sharp(await buffer(content))
        .ensureAlpha()
        .raw()
        .toBuffer()
    ).subarray(-4);
  }
  expect((await cornerOf(enlarged.sourceId))[3]).toBe(0);
  expect(Math.min(...(await cornerOf(enlarged.id)))).toBeGreaterThan(240);
});

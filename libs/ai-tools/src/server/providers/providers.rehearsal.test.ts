import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { describeProvider } from '@krapao/http/testing/provider';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { aiSettings } from '../settings';
import { aiToolsStandIns } from '../stand-in';
import { connectCloudSpeech } from './cloud-speech';
import { connectGemini } from './gemini/client';
import { askGemini } from './gemini/generate';
import { makeVideo } from './gemini/video';
import { connectOpenAi } from './open-ai';
import { connectReplicate } from './replicate';
import { aiServices } from './services';
import { connectStability } from './stability';

const [gemini, speech, openAi, stability, replicate] = aiServices;
const PATIENCE_MS = 600_000;
const PROMPT = 'A teal wallet on a table';

const bytesOf = (content) => buffer(Readable.from(content));
const widthOf = async (content) => (await sharp(await bytesOf(content)).metadata()).width;

async function expectAnswer(ask, model, signal) {
  let answer = '';
  const usage = await ask({
    model,
    signal,
    instruction: 'Answer in one sentence.',
    turns: [{ role: 'user', text: 'What is the capital of Thailand?' }],
    write: (text) => (answer += text),
    spend: () => undefined,
  });
  expect(answer).not.toBe('');
  expect(usage.tokensWritten).toBeGreaterThan(0);
}

describeProvider(gemini, aiToolsStandIns, (env) => {
  test('it answers, and counts its tokens', async ({ signal }) => {
    const ask = async (chat) => (await askGemini(connectGemini(env()), chat, { media: [] })).usage;
    await expectAnswer(ask, aiSettings.geminiModel.initial, signal);
  });

  test('a picture becomes an MP4', { timeout: PATIENCE_MS }, async ({ signal }) => {
    const create = { width: 1024, height: 576, channels: 3, background: 'teal' };
    const order = {
      model: aiSettings.videoModel.initial,
      picture: new Blob([await sharp({ create }).jpeg().toBuffer()], { type: 'image/jpeg' }),
      prompt: 'Gentle waves',
      format: { aspect_ratio: '16:9', duration: '3s' },
    };
    const clip = await makeVideo(connectGemini(env()), order, signal, bytesOf);
    expect(clip.toString('latin1', 4, 8)).toBe('ftyp');
  });
});

describeProvider(speech, aiToolsStandIns, (env) => {
  test('it speaks Thai', async ({ signal }) => {
    const family = aiSettings.standardVoices.initial;
    const voice = {
      language: 'th',
      gender: 'female',
      model: 'standard',
      rate: 1,
      pitch: 0,
      family,
    };
    const { voiceName, mp3 } = await connectCloudSpeech(env())('สวัสดีค่ะ', voice, signal);
    expect(voiceName).toMatch(/^th-TH-/);
    expect(mp3.length).toBeGreaterThan(100);
  });
});

describeProvider(openAi, aiToolsStandIns, (env) => {
  test('it answers, and counts its tokens', async ({ signal }) => {
    const model = env().REHEARSAL_OPENAI_MODEL ?? aiSettings.openAiModel.initial;
    await expectAnswer(connectOpenAi(env()), model, signal);
  });
});

describeProvider(stability, aiToolsStandIns, (env) => {
  test('it draws', async ({ signal }) => {
    const picture = await connectStability(env())('generate/core', { prompt: PROMPT }, signal);
    expect(await widthOf(picture)).toBeGreaterThan(0);
  });
});

describeProvider(replicate, aiToolsStandIns, (env) => {
  test('it draws', async ({ signal }) => {
    const { predict, download } = connectReplicate(env());
    const model = { name: 'black-forest-labs/flux-schnell' };
    const [output] = await predict(model, { prompt: PROMPT }, signal);
    expect(await widthOf(await download(output, signal))).toBeGreaterThan(0);
  });
});

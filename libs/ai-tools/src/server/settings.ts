import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting, readSettings, type Setting } from '@krapao/settings';
import { settingKeyOf, type ListedTool, type Tool } from '../contract';

const textSetting = (name: string, initial: string, th: string, en: string): Setting<string> =>
  defineSetting({
    key: `ai.${name}`,
    kind: 'text',
    label: { th, en },
    initial,
    accepts: (typed) => typed !== '',
  });

const wording = (...declared: Parameters<typeof textSetting>): Setting<string> => ({
  ...textSetting(...declared),
  accepts: undefined,
  harmless: 'Wording',
});

export const aiSettings = {
  geminiModel: textSetting(
    'geminiModel',
    'gemini-3.8-flash',
    'AI: โมเดล Gemini สำหรับคำตอบ',
    'AI: Gemini model for answers',
  ),
  transcriptModel: textSetting(
    'transcriptModel',
    'gemini-3.5-transcribe',
    'AI: โมเดลถอดเสียง',
    'AI: model for transcripts',
  ),
  translationModel: textSetting(
    'translationModel',
    'gemini-3.5-flash-lite',
    'AI: โมเดลแปลคำบรรยายรูป',
    'AI: model that translates picture prompts',
  ),
  videoModel: textSetting(
    'videoModel',
    'gemini-omni-1.1-flash',
    'AI: โมเดลสร้างวิดีโอ',
    'AI: model for videos',
  ),
  replicateVersions: textSetting(
    'replicateVersions',
    'sdxl-lightning=5599ed30703defd1d160a25a63321b4dec97101d98b4674bcc56e41f62f35637',
    'AI: เวอร์ชันโมเดลบน Replicate (ชื่อ=เวอร์ชัน)',
    'AI: versions of Replicate’s models (name=version)',
  ),
  promptPrefix: wording(
    'promptPrefix',
    'high quality, finely detailed',
    'AI: คำนำหน้าคำบรรยายรูป (ภาษาอังกฤษ)',
    'AI: prefix of every picture prompt (in English)',
  ),
  negativeList: wording(
    'negativeList',
    'blurry, distorted, extra fingers, watermark, nudity, gore',
    'AI: สิ่งที่ไม่ให้มีในทุกรูป (ภาษาอังกฤษ)',
    'AI: what every picture leaves out (in English)',
  ),
  openAiModel: textSetting(
    'openAiModel',
    'llama3.1',
    'AI: โมเดลบนเซิร์ฟเวอร์แบบ OpenAI',
    'AI: model on the OpenAI-compatible server',
  ),
  preferOpenAi: defineSetting({
    key: 'ai.preferOpenAi',
    kind: 'flag',
    label: {
      th: 'AI: ใช้เซิร์ฟเวอร์แบบ OpenAI กับแชทของทุกคน',
      en: 'AI: everyone’s chat uses the OpenAI-compatible server',
    },
    initial: false,
  }),
  standardVoices: textSetting(
    'standardVoices',
    'Standard',
    'AI: ตระกูลเสียงมาตรฐาน',
    'AI: family of standard voices',
  ),
  neuralVoices: textSetting(
    'neuralVoices',
    'Neural2',
    'AI: ตระกูลเสียงคมชัด',
    'AI: family of clear voices',
  ),
  naturalVoices: textSetting(
    'naturalVoices',
    'Chirp3-HD',
    'AI: ตระกูลเสียงธรรมชาติ',
    'AI: family of natural voices',
  ),
  forbiddenWords: wording(
    'forbiddenWords',
    'โป๊, เปลือย, ลามก, หี, ควย, เย็ด, porn, porno, nude, nudes, nsfw, hentai',
    'AI: คำต้องห้าม (คั่นด้วยจุลภาค)',
    'AI: forbidden words (between commas)',
  ),
  maxWaiting: defineSetting({
    key: 'ai.maxWaiting',
    kind: 'count',
    label: { th: 'AI: จำนวนงานที่รอได้ต่อคิว', en: 'AI: jobs that may wait in a queue' },
    initial: 200,
    range: [1, 10_000],
  }),
  timeoutSeconds: defineSetting({
    key: 'ai.timeoutSeconds',
    kind: 'count',
    label: { th: 'AI: เวลาสูงสุดต่องาน (วินาที)', en: 'AI: longest time for a job (seconds)' },
    initial: 600,
    range: [1, 3600],
  }),
};

export function switchOf({ id, name }: Tool): Setting<boolean> {
  const label = { th: `AI: เปิดใช้ ${name.th}`, en: `AI: ${name.en} is on` };
  return defineSetting({
    key: settingKeyOf(id, 'on'),
    kind: 'flag',
    label,
    initial: true,
    harmless: 'A tool that is on is still paid for, and stopping one must be quick',
  });
}

export function rateSettingsOf({ id, name, rates }: Tool): Record<string, Setting<number>> {
  return Object.fromEntries(
    Object.entries(rates).map(([rate, { initial, per }]) => {
      const label = {
        th: `AI: ${name.th} เครดิต${per.th}`,
        en: `AI: ${name.en}, credits ${per.en}`,
      };
      return [
        rate,
        defineSetting({
          key: settingKeyOf(id, rate),
          kind: 'hundredths',
          label,
          initial,
          range: [0, 100_000],
        }),
      ];
    }),
  );
}

export const readRates = (db: Queryable, tool: Tool): Promise<Record<string, number>> =>
  readSettings(db, rateSettingsOf(tool));

export const isOn = (db: Queryable, tool: Tool): Promise<boolean> =>
  readSetting(db, switchOf(tool));

/** Every tool's switch and rates, in one query. */
export async function readToolSettings(
  db: Queryable,
  tools: readonly Tool[],
): Promise<{ tool: Tool; on: boolean; rates: ListedTool['rates'] }[]> {
  const values = await readSettings(
    db,
    Object.fromEntries(tools.flatMap(settingsOf).map((setting) => [setting.key, setting])),
  );
  return tools.map((tool) => ({
    tool,
    on: values[settingKeyOf(tool.id, 'on')] === true,
    rates: Object.entries(tool.rates).map(([name, { per }]) => ({
      name,
      per,
      hundredths: Number(values[settingKeyOf(tool.id, name)]),
    })),
  }));
}

export const settingsOf = (tool: Tool): Setting[] => [
  switchOf(tool),
  ...Object.values(rateSettingsOf(tool)),
];

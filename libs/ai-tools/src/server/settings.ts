import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting, readSettings, type Setting } from '@krapao/settings';
import { settingKeyOf, type ListedTool, type Tool } from '../contract';
import forbiddenWords from './forbidden-words.json';
import type locale from './locales/th.json';
import { t } from './texts';

const textSetting = (name: keyof typeof locale.settings, initial: string): Setting<string> =>
  defineSetting({
    key: `ai.${name}`,
    kind: 'text',
    label: t(`settings.${name}`),
    initial,
    accepts: (typed) => typed !== '',
  });

const wording = (...declared: Parameters<typeof textSetting>): Setting<string> => ({
  ...textSetting(...declared),
  accepts: undefined,
  harmless: 'Wording',
});

export const aiSettings = {
  geminiModel: textSetting('geminiModel', 'gemini-3.8-flash'),
  transcriptModel: textSetting('transcriptModel', 'gemini-3.5-transcribe'),
  translationModel: textSetting('translationModel', 'gemini-3.5-flash-lite'),
  videoModel: textSetting('videoModel', 'gemini-omni-1.1-flash'),
  replicateVersions: textSetting(
    'replicateVersions',
    'sdxl-lightning=5599ed30703defd1d160a25a63321b4dec97101d98b4674bcc56e41f62f35637',
  ),
  promptPrefix: wording('promptPrefix', 'high quality, finely detailed'),
  negativeList: wording(
    'negativeList',
    'blurry, distorted, extra fingers, watermark, nudity, gore',
  ),
  openAiModel: textSetting('openAiModel', 'llama3.1'),
  preferOpenAi: defineSetting({
    key: 'ai.preferOpenAi',
    kind: 'flag',
    label: t('settings.preferOpenAi'),
    initial: false,
  }),
  standardVoices: textSetting('standardVoices', 'Standard'),
  neuralVoices: textSetting('neuralVoices', 'Neural2'),
  naturalVoices: textSetting('naturalVoices', 'Chirp3-HD'),
  forbiddenWords: wording('forbiddenWords', forbiddenWords.join(', ')),
  maxWaiting: defineSetting({
    key: 'ai.maxWaiting',
    kind: 'count',
    label: t('settings.maxWaiting'),
    initial: 200,
    range: [1, 10_000],
  }),
  timeoutSeconds: defineSetting({
    key: 'ai.timeoutSeconds',
    kind: 'count',
    label: t('settings.timeoutSeconds'),
    initial: 600,
    range: [1, 3600],
  }),
};

export function switchOf({ id, name }: Tool): Setting<boolean> {
  const label = t('settings.toolOn', { name });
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
      const label = t('settings.toolRate', { name, per });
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

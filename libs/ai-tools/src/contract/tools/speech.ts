import { language } from '@krapao/protocol';
import * as z from 'zod/mini';
import { AI_AUDIO } from '../purposes';
import { charactersIn, defineTool, timeIn } from './tool';

export const VOICE_MODELS = ['standard', 'neural', 'natural'] as const;
export const GENDERS = ['female', 'male'] as const;
export const PITCH = { min: -20, max: 20, step: 1 };
export const RATE = { min: 0.25, max: 2, step: 0.05 };

const within = ({ min, max }: typeof RATE): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(min), z.maximum(max));

const voice = z.object({
  language,
  gender: z.enum(GENDERS),
  model: z.enum(VOICE_MODELS),
  pitch: within(PITCH),
  rate: within(RATE),
});
export type Voice = z.output<typeof voice>;

/** Google's only male Thai voices are natural ones. */
export const modelsFor = ({ language, gender }: Voice): readonly Voice['model'][] =>
  language === 'th' && gender === 'male' ? ['natural'] : VOICE_MODELS;
export const hasPitch = ({ model }: Voice): boolean => model !== 'natural';

export const voiceOptions = voice.check(
  z.refine((chosen) => modelsFor(chosen).includes(chosen.model), 'there is no such voice'),
  z.refine((chosen) => hasPitch(chosen) || chosen.pitch === 0, 'this model takes no pitch'),
);

export const speechTool = defineTool({
  id: 'speech',
  path: '/ai/text_to_speech',
  category: 'audio',
  engine: 'speech',
  icon: 'speaker',
  name: { th: 'ข้อความเป็นเสียง', en: 'Text to speech' },
  about: { th: 'ให้ AI อ่านข้อความภาษาไทยหรืออังกฤษ', en: 'Have Thai or English text read aloud' },
  options: voiceOptions,
  rates: { thousand: { initial: 50, per: { th: 'ต่อ 1,000 ตัวอักษร', en: 'per 1,000 characters' } } },
  price: ({ thousand }, { prompt }) => Math.ceil((thousand * charactersIn(prompt)) / 1000),
});

/** Without a language, the provider tells it from the recording. */
export const transcriptOptions = z.object({ language: z.optional(language) });

export const transcriptTool = defineTool({
  id: 'transcript',
  path: '/ai/speech_to_text',
  category: 'audio',
  engine: 'transcript',
  icon: 'captions',
  name: { th: 'เสียงเป็นข้อความ', en: 'Speech to text' },
  about: {
    th: 'ถอดไฟล์ mp3 หรือ m4a เป็นข้อความที่แก้ไขได้',
    en: 'Turn an mp3 or m4a into text that you can edit',
  },
  inputs: [{ purpose: AI_AUDIO, max: 1 }],
  withoutPrompt: true,
  options: transcriptOptions,
  rates: {
    file: { initial: 20, per: { th: 'ต่อไฟล์', en: 'a file' } },
    minute: { initial: 10, per: { th: 'ต่อนาที', en: 'a minute' } },
  },
  price: ({ file, minute }, { files }) => file + minute * timeIn(files, 60_000),
});

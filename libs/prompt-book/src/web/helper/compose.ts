import type { useT } from '../texts';

export const ANSWER_LANGUAGES = ['th', 'en', 'zh', 'ja', 'ko'] as const;
export const LENGTHS = ['short', 'moderate', 'detailed', 'custom'] as const;
export const TONES = ['friendly', 'formal', 'playful', 'persuasive', 'neutral'] as const;

const WRITTEN = ['character', 'job', 'jobDetail', 'perspective', 'result'] as const;

export interface Answers extends Record<(typeof WRITTEN)[number], string> {
  language: (typeof ANSWER_LANGUAGES)[number];
  length: (typeof LENGTHS)[number];
  words: string;
  tone: (typeof TONES)[number];
}

export function compose(answers: Answers, t: ReturnType<typeof useT>): string {
  const { language, length, words, tone } = answers;
  return [
    ...WRITTEN.filter((field) => answers[field].trim()).map((field) =>
      t(`line.${field}`, { text: answers[field].trim() }),
    ),
    t('line.manner', { language: t(`languages.${language}`), tone: t(`tones.${tone}`) }),
    t(`line.${length}`, { words }),
  ].join('\n');
}

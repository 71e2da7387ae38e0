import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json?url';
import type Locale from './locales/th.json';
import th from './locales/th.json?url';

export const { useT: usePictureT } = defineTexts<typeof Locale>('ai-pictures', { th, en });

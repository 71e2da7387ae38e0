import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json?url';
import type Locale from './locales/th.json';
import th from './locales/th.json?url';

export const { useT } = defineTexts<typeof Locale>('pos-poster', { th, en });

import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json';
import th from './locales/th.json';

// Bundled, because they explain why the app could not start.
export const { useT } = defineTexts<typeof th>('shell', { th, en });

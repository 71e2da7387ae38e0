import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json';
import th from './locales/th.json';

// Bundled, because they explain why nothing else has loaded.
export const { useT } = defineTexts<typeof th>('frame', { th, en });

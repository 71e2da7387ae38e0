import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json';
import th from './locales/th.json';

// Bundled, because the frame and every screen need them.
export const texts = defineTexts<typeof th>('staff', { th, en });
export const { useT } = texts;

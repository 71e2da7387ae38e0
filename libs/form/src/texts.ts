import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json';
import th from './locales/th.json';

// Bundled, so that a form never waits for them.
export const { useT } = defineTexts<typeof th>('form', { th, en });

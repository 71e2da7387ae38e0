import { defineTexts } from '@krapao/i18n';
import en from './locales/en.json';
import th from './locales/th.json';

// Bundled, because the error states must show when nothing loads.
export const { useT } = defineTexts<typeof th>('ui', { th, en });

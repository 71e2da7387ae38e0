import { defineServerTexts } from '@krapao/texts';
import en from './locales/en.json';
import th from './locales/th.json';

export const t = defineServerTexts({ th, en });

export {
  defineServerTexts,
  type ServerTexts,
  type TextKey,
  type TextValues,
} from './define-server-texts';
export { joinTexts, localize } from './localize';

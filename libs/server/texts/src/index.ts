export {
  defineServerTexts,
  type ServerTexts,
  type TextKey,
  type TextValues,
} from './define-server-texts';
export { dateText, dateTimeText, joinTexts, localize } from './localize';
export { currentBrand, datedBrand, setBrandHistory, type DatedBrand } from './brand';

export {
  bundledText,
  defineTexts,
  preloadText,
  useTextOf,
  type TextRef,
  type Texts,
  type Translate,
} from './define-texts';
export { errorText, useErrorText } from './error-text';
export { changeLanguage, chosenLanguage, useLanguage } from './language';
export { setBrand, useBrand } from './brand';

export {
  brandErrors,
  getBrand,
  LOGO_UPLOAD,
  MAX_NAME_LENGTH,
  nameProblem,
  saveBrand,
} from './brand';
export type { BrandChoice } from './brand';
export { contrastsOf, paletteOf, parseColor, type Contrast } from './palette';

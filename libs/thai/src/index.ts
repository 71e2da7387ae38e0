export { formatBaht, formatHundredths, parseAmount } from './amount';
export { bahtText } from './baht-text';
export * from './bangkok-time';
export { parseCitizenId, parseTaxId } from './citizen-id';
export { BUDDHIST_ERA_OFFSET, parseDate } from './date';
export * from './format-date';
export { formatMobile, maskMobile, parseMobile } from './mobile';
export { parseSlipQr, type SlipReference } from './slip-qr';
export { cleanTyped, parseDigits } from './typed-text';

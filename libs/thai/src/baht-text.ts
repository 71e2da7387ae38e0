import { bahttext } from 'bahttext';

/** An amount in Thai words, as on a tax invoice. */
export function bahtText(satang: number): string {
  // The library takes baht as a fraction, so each part goes in as a whole number.
  const words = (whole: number): string => bahttext(whole).replace(/บาทถ้วน$/, '');
  if (satang < 0) return `ลบ${bahtText(-satang)}`;
  const rest = satang % 100;
  const baht = (satang - rest) / 100;
  if (rest === 0) return `${words(baht)}บาทถ้วน`;
  return `${baht > 0 ? `${words(baht)}บาท` : ''}${words(rest)}สตางค์`;
}

import type { BrandChoice } from '../contract';

/** The form's. The colours are as typed. */
export type BrandValues = Omit<BrandChoice, 'logo' | 'version'> & { logoFileId?: string | null };

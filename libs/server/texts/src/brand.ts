import { DEFAULT_BRAND, type Brand } from '@krapao/protocol';

export interface DatedBrand {
  since: Date;
  brand: Brand;
  /** The uploaded logo's bytes. */
  logoPng?: Buffer;
}

const FROM_THE_START: DatedBrand = { since: new Date(0), brand: DEFAULT_BRAND };

// In memory, so that writing a text needs no query.
let history: readonly DatedBrand[] = [];

/** Every brand so far, oldest first. The `brand` domain keeps this up to date on each replica. */
export function setBrandHistory(brands: readonly DatedBrand[]): void {
  history = brands;
}

/** The brand in force, or the one that was when a document was issued. */
export function datedBrand(issuedAt?: Date): DatedBrand {
  return history.findLast(({ since }) => !issuedAt || since <= issuedAt) ?? FROM_THE_START;
}

export function currentBrand(): Brand {
  return datedBrand().brand;
}

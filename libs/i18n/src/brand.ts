import { DEFAULT_BRAND, type Brand } from '@krapao/protocol';
import { create } from 'zustand';

// The server writes it into the page, so nothing is ever drawn in another brand first.
const written = document.querySelector<HTMLMetaElement>('meta[name=brand]')?.content;

/** Outside a component, use `useBrand.getState()`. */
export const useBrand = create<Brand>(() =>
  written ? (JSON.parse(written) as Brand) : DEFAULT_BRAND,
);

export function setBrand(brand: Brand): void {
  if (JSON.stringify(brand) !== JSON.stringify(useBrand.getState())) useBrand.setState(brand, true);
}

import { pageConfig } from '@krapao/api-client';
import { type Brand, DEFAULT_BRAND } from '@krapao/protocol';
import { create } from 'zustand';

/** It begins as the page's, so nothing is drawn in another first. Outside a component, use `getState()`. */
export const useBrand = create<Brand>(() => pageConfig?.brand ?? DEFAULT_BRAND);

export function setBrand(brand: Brand): void {
  if (JSON.stringify(brand) !== JSON.stringify(useBrand.getState())) useBrand.setState(brand, true);
}

import type { AppPath } from '@krapao/protocol';

export const TABS = ['sales', 'qr', 'report', 'money', 'team', 'store', 'api'] as const;
export type Tab = (typeof TABS)[number];

export const storeRoute = (storeId: string, tab?: Tab): `${AppPath}?${string}` =>
  `/report_mypos_detail?id=${storeId}${tab ? `&tab=${tab}` : ''}`;

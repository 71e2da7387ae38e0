import type { WebDomain } from '@krapao/frame';

export const accountDomain: WebDomain = { name: 'account', texts: { preload: () => undefined } };

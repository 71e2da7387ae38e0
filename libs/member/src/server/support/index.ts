import type { Handler, Platform } from '@krapao/http';

export const memberSupportCalls: (platform: Platform) => Handler[] = () => [];

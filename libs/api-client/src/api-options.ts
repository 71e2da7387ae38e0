import type { Refusal } from '@krapao/protocol';

export interface ApiOptions {
  /** Empty for the page's own origin. */
  baseUrl: string;
  appKey: string;
  idToken(): string | null;
  /** Hears every refusal, for those that concern the whole app, such as maintenance. */
  onRefusal(refusal: Refusal): void;
}

export const apiOptions: ApiOptions = {
  baseUrl: '',
  appKey: '',
  idToken: () => null,
  onRefusal: () => undefined,
};

export function configureApi(options: Partial<ApiOptions>): void {
  Object.assign(apiOptions, options);
}

export const apiOrigin = (): string => apiOptions.baseUrl || location.origin;

import { request } from '@krapao/api-client';
import { openExternal } from '@krapao/line';
import type { Call, CallInput, downloadLink } from '@krapao/protocol';
import { showError } from '@krapao/ui';
import { useAppConfig } from './app-config';

/** Asks for a file's link and opens it where it can be saved. A refusal shows as a toast. */
export function useDownload<C extends Call & { output: typeof downloadLink }>(
  call: C,
): (input: CallInput<C>) => void {
  const origin = useAppConfig().apiBaseUrl || location.origin;
  return (input) =>
    void request(call, input).then(({ path }) => openExternal(origin + path), showError);
}

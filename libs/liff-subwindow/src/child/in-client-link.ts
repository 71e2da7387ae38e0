import { callApi } from '../api';
import type { Context } from '../host';
import { PARAMS } from '../messages';
import { SubWindowError } from '../sub-window-error';
import type { Link } from './link';

export function inClientLink(context: Context, params: URLSearchParams): Link {
  const proof = { msit: params.get(PARAMS.msit) ?? '', mstVerifier: params.get(PARAMS.key) ?? '' };
  let known: string | undefined;
  const mst = async (): Promise<string> => (known ??= (await callApi(context, 'mst', proof)).mst);

  return {
    appData: async () => (await callApi(context, 'appData', { mst: await mst() })).appData,
    async end(status, result) {
      await callApi(context, 'result', { mst: await mst(), status, result });
    },
    sendEvent: () =>
      Promise.reject(
        new SubWindowError('FORBIDDEN', 'The message bus works only between browser windows'),
      ),
  };
}

import type { SubWindowConfig } from '../host';
import { PARAMS, type Opening } from '../messages';
import { SubWindowError } from '../sub-window-error';

const LINE_HOSTS = ['liff.line.me', 'miniapp.line.me'];
const ALPHANUMERICS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export interface View {
  height?: 'full' | 'tall' | 'compact';
  closeButtonPosition?: 'left' | 'right';
  closeButtonColor?: string;
  closeButtonLabel?: string;
}

export function randomText(length: number): string {
  // Bytes from 248 up are dropped, or the first eight characters would come up more often.
  const bytes = [...crypto.getRandomValues(new Uint8Array(length))].filter((byte) => byte < 248);
  const text = bytes.map((byte) => ALPHANUMERICS[byte % ALPHANUMERICS.length]).join('');
  return text.length < length ? text + randomText(length - text.length) : text;
}

export function viewOf(view: View = {}): Opening['view'] {
  const {
    height = 'full',
    closeButtonPosition = 'right',
    closeButtonColor,
    closeButtonLabel = '',
  } = view;
  return {
    height,
    closeButtonPosition,
    closeButtonColor: closeButtonColor === 'white' ? '#ffffff' : '#000000',
    closeButtonLabel,
  };
}

function parseUrl(url: string): URL | undefined {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}

/** Where the child opens: the mini-app's `-ext` host, with the parameters that make it a child. */
export function targetOf(
  { miniAppHosts = LINE_HOSTS }: SubWindowConfig,
  url: string,
): Pick<Opening, 'target' | 'id' | 'key' | 'subLiffId'> {
  const target = parseUrl(url);
  const subLiffId = target?.pathname.split('/')[1];
  if (target?.protocol !== 'https:' || !miniAppHosts.includes(target.host) || !subLiffId) {
    throw new SubWindowError('INVALID_ARGUMENT', 'params.url must be liff url');
  }
  const id = randomText(16);
  const key = randomText(43);
  target.hostname = target.hostname.replace(/^[^.]+/, '$&-ext');
  target.searchParams.set(PARAMS.flag, 'true');
  target.searchParams.set(PARAMS.id, id);
  target.searchParams.set(PARAMS.key, key);
  return { target, id, key, subLiffId };
}

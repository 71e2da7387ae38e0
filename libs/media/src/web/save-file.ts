import { isInLine, openExternal } from '@krapao/line';

/** LINE's browser cannot download, so there one of our links goes to the phone's own browser. */
export function saveFile(src: string): void {
  const url = new URL(src, location.href);
  if (url.protocol.startsWith('http')) {
    url.searchParams.set('save', '1');
    if (isInLine()) return openExternal(url.href);
  }
  Object.assign(document.createElement('a'), { href: url.href, download: '' }).click();
}

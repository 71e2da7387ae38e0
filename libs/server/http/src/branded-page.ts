import { logoOf, type Brand } from '@krapao/protocol';
import { html } from './html';
import { t } from './texts';

/** Fills an app's two `brand` comments, so that even its first paint is the operator's own. */
export function brandedPage(page: string, brand: Brand): string {
  const logo = logoOf(brand);
  const head = html`<title>${brand.name.th}</title>
    <meta name="description" content="${t('pageDescription').th}" />

    <link rel="icon" href="${logo}" />`;
  const splash = html`<div
    id="starting"
    style="position: fixed; inset: 0; display: grid; place-items: center; background: ${brand.colors.page}"
  >
    <img src="${logo}" width="72" height="72" alt="" />
  </div>`;
  return page
    .replace('<!-- brand: head -->', () => head.markup)
    .replace('<!-- brand: splash -->', () => splash.markup);
}

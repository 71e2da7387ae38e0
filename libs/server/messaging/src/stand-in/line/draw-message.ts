import { html, type Html } from '@krapao/http/stand-in';
import type { LineAction } from '@krapao/protocol';
import type { FlexPart, ShownMessage } from './limits';

const SIZES: Record<string, number> = { xs: 12, sm: 13, md: 15, lg: 18, xxl: 28 };
const PADDINGS: Record<string, string> = { none: '0', lg: '12px 16px' };

/** A link to the app first takes this LINE account, as tapping it inside LINE would. */
export function drawAction(action: LineAction, userId: string, style = ''): Html {
  if (action.type !== 'uri')
    return html`<button style="${style}" data-action="${JSON.stringify(action)}">
      ${action.label}
    </button>`;
  const { pathname, search } = new URL(action.uri);
  const href = `/sandbox/login/${userId}?${new URLSearchParams({ next: pathname + search })}`;
  return html`<a style="${style}" href="${href}">${action.label}</a>`;
}

const css = (styles: Record<string, unknown>): string =>
  Object.entries(styles)
    .flatMap(([name, value]) =>
      typeof value === 'string' || typeof value === 'number' ? `${name}:${value}` : [],
    )
    .join(';');

function drawPart(part: FlexPart | undefined, userId: string): Html | undefined {
  if (!part) return undefined;
  const { type, color, flex } = part;
  if (type === 'separator') return html`<hr />`;
  if (part.action) {
    const style = part.style === 'primary' ? { background: color, color: 'white' } : { color };
    return drawAction(part.action, userId, css(style));
  }
  if (type === 'text') {
    const size = `${SIZES[String(part.size)] ?? 15}px`;
    const style = css({
      color,
      flex,
      'font-size': size,
      'font-weight': part.weight,
      'text-align': part.align,
    });
    return html`<p style="${style}">${part.text}</p>`;
  }
  const style = css({
    'flex-direction': part.layout === 'vertical' ? 'column' : 'row',
    background: part.backgroundColor,
    height: part.height,
    padding: PADDINGS[String(part.paddingAll)],
    gap: part.spacing && '4px',
  });
  return html`<div class="box" style="${style}">
    ${part.contents?.map((inner) => drawPart(inner, userId))}
  </div>`;
}

export function drawMessage(message: ShownMessage, userId: string): Html {
  if (message.type === 'text') return html`<p class="bubble">${message.text}</p>`;
  if (message.type === 'image')
    return html`<img class="bubble" alt="A picture" src="${message.previewImageUrl}" />`;
  if (message.type !== 'flex')
    return html`<a class="bubble" href="${message.originalContentUrl}"
      >Play the ${message.type}</a
    >`;
  const bubbles =
    message.contents.type === 'carousel' ? message.contents.contents : [message.contents];
  return html`${bubbles.map(
    ({ header, body, footer }) =>
      html`<article class="flex">
        ${[header, body, footer].map((block) => drawPart(block, userId))}
      </article>`,
  )}`;
}

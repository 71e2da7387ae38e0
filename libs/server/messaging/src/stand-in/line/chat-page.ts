import type { Queryable } from '@krapao/db';
import { html, Html, readRecords } from '@krapao/http/stand-in';
import styles from './chat.css?raw';
import { drawAction, drawMessage } from './draw-message';
import { type KeptMenu, menuOf } from './menus';
import { LINE, type Sent } from './messages';

export const SAID = 'line-said';

function drawMenu({ size, areas, picture, chatBarText }: KeptMenu, userId: string): Html {
  const across = (pixels: number): string => `${(100 * pixels) / size.width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / size.height}%`;
  return html`<nav class="menu" aria-label="${chatBarText}">
    <img alt="" src="data:image/png;base64,${picture}" />
    ${areas.map(({ bounds: { x, y, width, height }, action }) =>
      drawAction(
        action,
        userId,
        `left:${across(x)};top:${down(y)};width:${across(width)};height:${down(height)}`,
      ),
    )}
  </nav>`;
}

/** The part of the page that its script keeps fresh. */
export async function renderChat(db: Queryable, userId: string): Promise<Html> {
  const sent = await readRecords<Partial<Sent>>(db, LINE, { to: userId });
  const said = await readRecords<{ userId: string; text: string }>(db, SAID, { userId });
  const entries = [
    ...sent.map(({ at, body: { text = '', messages = [{ type: 'text', text }] } }) => ({
      at,
      drawn: html`<li>${messages.map((message) => drawMessage(message, userId))}</li>`,
      quickReply: messages.at(-1)?.quickReply,
    })),
    ...said.map(({ at, body }) => ({
      at,
      drawn: html`<li class="own"><p class="bubble">${body.text}</p></li>`,
      quickReply: undefined,
    })),
  ].sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  const menu = await menuOf(db, userId);
  return html`<div class="log" tabindex="0">
      <ol aria-label="Messages">
        ${entries.length === 0 && html`<li>Nothing has been said yet.</li>`}
        ${entries.toReversed().map(({ drawn }) => drawn)}
      </ol>
    </div>
    <div class="quick">
      ${entries[0]?.quickReply?.items.map(({ action }) => drawAction(action, userId))}
    </div>
    ${menu && drawMenu(menu, userId)}`;
}

export async function renderChatPage(db: Queryable, userId: string): Promise<Html> {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Sandbox chat</title>
        <link rel="icon" href="data:," />
        <style>
          ${new Html(styles)}
        </style>
        <script type="module" src="/sandbox/chat.js"></script>
      </head>
      <body data-user-id="${userId}">
        <header>
          <h1><a href="/sandbox/">Sandbox</a> chat of ${userId}</h1>
          <button data-action='{"type":"follow"}'>Follow</button>
          <button data-action='{"type":"unfollow"}'>Block</button>
        </header>
        <main>${await renderChat(db, userId)}</main>
        <footer>
          <form>
            <label>Picture<input type="file" accept="image/*" /></label>
            <input name="text" aria-label="Message" autocomplete="off" maxlength="5000" required />
            <button>Send</button>
          </form>
        </footer>
      </body>
    </html>`;
}

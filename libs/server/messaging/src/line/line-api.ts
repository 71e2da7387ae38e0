import {
  codes,
  type CodeTable,
  type Env,
  type OutsideService,
  probe,
  readEnv,
  verdictOf,
} from '@krapao/http';
import { PermanentFailure } from '@krapao/jobs';
import type { LineAction } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { LineMessage, LinePush } from './send-line-message';

const TIMEOUT_MS = 15_000;
/** The HTTP status of a request. 409 says that its retry key was accepted before. */
const STATUSES: CodeTable = {
  done: codes('200 202 409'),
  refused: codes('400 401 403 404 410 413 415'),
  pending: [],
  unknown: codes('429 500'),
};

const VARIABLES = {
  LINE_CHANNEL_ACCESS_TOKEN: z.optional(z.string()),
  LINE_MESSAGING_URL: z._default(z.url(), 'https://api.line.me'),
  LINE_DATA_URL: z._default(z.url(), 'https://api-data.line.me'),
};

const quotaReply = z.object({ value: z.optional(z.int()) });
const usageReply = z.object({ totalUsage: z.int() });
const menuReply = z.object({ richMenuId: z.string() });
const menusReply = z.object({ richmenus: z.array(z.extend(menuReply, { name: z.string() })) });

/** LINE has refused a message because the month's are used up. */
export class QuotaSpent extends Error {}

export interface RichMenu {
  size: { width: number; height: number };
  selected: boolean;
  name: string;
  chatBarText: string;
  areas: { bounds: Record<'x' | 'y' | 'width' | 'height', number>; action: LineAction }[];
}

/** Each rejects with a `PermanentFailure` where trying again cannot help. */
export interface LineApi {
  /** False without a token. */
  isOn: boolean;
  /** Under one retry key, it is delivered once however often it is sent in 24 hours. */
  push(push: LinePush, retryKey: string): Promise<void>;
  /** The same, to at most 500 accounts. */
  multicast(to: string[], messages: LineMessage[], retryKey: string): Promise<void>;
  /** Free of the quota. Its token works once, for a minute. */
  reply(replyToken: string, messages: LineMessage[]): Promise<void>;
  readContent(messageId: string): Promise<Buffer>;
  /** `limit` is null where the plan has none. LINE's count is approximate. */
  readQuota(): Promise<{ limit: number | null; used: number }>;
  createMenu(menu: RichMenu, png: Buffer): Promise<string>;
  listMenus(): Promise<{ richMenuId: string; name: string }[]>;
  deleteMenu(menuId: string): Promise<void>;
  setDefaultMenu(menuId: string): Promise<void>;
  /** Null gives the account the default menu again. */
  linkMenu(userId: string, menuId: string | null): Promise<void>;
  linkMenuInBulk(userIds: string[], menuId: string): Promise<void>;
}

interface Sending {
  host?: string;
  json?: object;
  png?: Buffer;
  retryKey?: string;
}

/** LINE's Messaging API. */
export function lineApi(env: Env): LineApi {
  const config = readEnv(env, VARIABLES);
  const { LINE_CHANNEL_ACCESS_TOKEN: token, LINE_DATA_URL: dataHost } = config;

  async function send(method: string, path: string, sending: Sending = {}): Promise<Buffer> {
    const { host = config.LINE_MESSAGING_URL, json, png, retryKey } = sending;
    if (!token) throw new PermanentFailure('LINE_CHANNEL_ACCESS_TOKEN is not set.');
    const response = await fetch(`${host}/v2/bot${path}`, {
      method,
      redirect: 'error',
      headers: {
        authorization: `Bearer ${token}`,
        ...(json && { 'content-type': 'application/json' }),
        ...(png && { 'content-type': 'image/png' }),
        ...(retryKey && { 'x-line-retry-key': retryKey }),
      },
      body: png ? new Uint8Array(png) : json && JSON.stringify(json),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body = Buffer.from(await response.arrayBuffer());
    const verdict = verdictOf(STATUSES, response.status);
    if (verdict === 'done') return body;
    const failure = `LINE answered ${response.status}: ${String(body).slice(0, 300)}`;
    if (response.status === 429 && failure.includes('monthly limit')) throw new QuotaSpent(failure);
    throw verdict === 'refused' ? new PermanentFailure(failure) : new Error(failure);
  }
  const ask = async (...request: Parameters<typeof send>): Promise<unknown> =>
    JSON.parse(String(await send(...request)));
  const tell = async (...request: Parameters<typeof send>): Promise<void> =>
    void (await send(...request));

  return {
    isOn: Boolean(token),
    push: (json, retryKey) => tell('POST', '/message/push', { json, retryKey }),
    multicast: (to, messages, retryKey) =>
      tell('POST', '/message/multicast', { json: { to, messages }, retryKey }),
    reply: (replyToken, messages) =>
      tell('POST', '/message/reply', { json: { replyToken, messages } }),
    readContent: (messageId) => send('GET', `/message/${messageId}/content`, { host: dataHost }),
    readQuota: async () => ({
      limit: quotaReply.parse(await ask('GET', '/message/quota')).value ?? null,
      used: usageReply.parse(await ask('GET', '/message/quota/consumption')).totalUsage,
    }),
    async createMenu(json, png) {
      const { richMenuId } = menuReply.parse(await ask('POST', '/richmenu', { json }));
      await tell('POST', `/richmenu/${richMenuId}/content`, { host: dataHost, png });
      return richMenuId;
    },
    listMenus: async () => menusReply.parse(await ask('GET', '/richmenu/list')).richmenus,
    deleteMenu: (menuId) => tell('DELETE', `/richmenu/${menuId}`),
    setDefaultMenu: (menuId) => tell('POST', `/user/all/richmenu/${menuId}`),
    linkMenu: (userId, menuId) =>
      menuId
        ? tell('POST', `/user/${userId}/richmenu/${menuId}`)
        : tell('DELETE', `/user/${userId}/richmenu`),
    linkMenuInBulk: (userIds, richMenuId) =>
      tell('POST', '/richmenu/bulk/link', { json: { richMenuId, userIds } }),
  };
}

export const lineMessagingService: OutsideService = {
  name: 'line-messages',
  variable: 'LINE_CHANNEL_ACCESS_TOKEN',
  without: 'members get no LINE messages',
  connect(env) {
    const { LINE_CHANNEL_ACCESS_TOKEN: token, LINE_MESSAGING_URL: url } = readEnv(env, VARIABLES);
    if (!token) return undefined;
    return async () => {
      const headers = { authorization: `Bearer ${token}` };
      const { basicId } = await probe<{ basicId: string }>(`${url}/v2/bot/info`, headers);
      const chat = env.LINE_CHANNEL_SECRET
        ? ''
        : ' Without LINE_CHANNEL_SECRET the chat does not answer.';
      return `Messages come from ${basicId}.${chat}`;
    };
  },
};

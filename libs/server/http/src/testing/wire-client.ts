import { createCipheriv, createHmac, randomBytes, randomUUID } from 'node:crypto';
import {
  urlPathOf,
  HEADERS,
  refusalOfReply,
  type Call,
  type CallInput,
  type CallOutput,
  type Reply,
} from '@krapao/protocol';

export interface WireOptions {
  token?: string;
  idToken?: string;
  /** A new one is made unless this is given. */
  idempotencyKey?: string;
  headers?: Record<string, string>;
}

export interface WireClient {
  /** Gives the data, or throws the refusal. */
  call<C extends Call>(call: C, input: CallInput<C>, options?: WireOptions): Promise<CallOutput<C>>;
  /** Gives the whole reply, for any payload. */
  send(
    path: string,
    payload: unknown,
    options?: WireOptions,
  ): Promise<Reply & { httpStatus: number }>;
}

/** The wire protocol written a second time, apart from the browser's client and the server. */
export function wireClient(
  baseUrl: string,
  appKey: string,
  now = (): Date => new Date(),
): WireClient {
  const mac = (text: string): Buffer => createHmac('sha256', appKey).update(text).digest();
  const part = (json: object): string => Buffer.from(JSON.stringify(json)).toString('base64url');

  const send: WireClient['send'] = async (path, payload, options = {}) => {
    const k = randomUUID();
    const iv = randomBytes(16);
    const iat = Math.floor(now().getTime() / 1000);
    const claims = `${part({ alg: 'HS256', typ: 'JWT' })}.${part({ k, iat, exp: iat + 60 })}`;
    const cipher = createCipheriv('aes-256-cbc', mac(k), iv);
    const sealed = Buffer.concat([iv, cipher.update(JSON.stringify(payload)), cipher.final()]);
    const response = await fetch(baseUrl + urlPathOf(path), {
      method: 'POST',
      body: JSON.stringify({ payload: sealed.toString('base64') }),
      headers: {
        'content-type': 'application/json',
        [HEADERS.gvkey]: `${claims}.${mac(claims).toString('base64url')}`,
        [HEADERS.idempotencyKey]: options.idempotencyKey ?? randomUUID(),
        ...(options.token && { authorization: `Bearer ${options.token}` }),
        ...(options.idToken && { [HEADERS.idToken]: options.idToken }),
        ...options.headers,
      },
    });
    return { ...((await response.json()) as Reply), httpStatus: response.status };
  };

  return {
    send,
    async call(call, input, options) {
      const reply = await send(call.path, input, options);
      if (reply.status_code !== '200') throw refusalOfReply(reply);
      return reply.data as CallOutput<typeof call>;
    },
  };
}

import type { Db } from '@krapao/db';
import { faultOf, html, type Html } from '@krapao/http/stand-in';
import { formatBaht, parseAmount } from '@krapao/thai';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';

const CALLBACKS = ['once', 'twice', 'never', 'forged'] as const;

const manner = z.object({
  reference: z.string(),
  /** In baht. The amount that was asked for, unless said. */
  amount: z.optional(z.coerce.string()),
  callback: z._default(z.enum(CALLBACKS), 'once'),
});

export interface Manner {
  reference: string;
  satang?: number;
  callback: (typeof CALLBACKS)[number];
}

export const rejection = (statusCode: number, message: string): Error =>
  Object.assign(new Error(message), { statusCode });

/** How a person or a test chose to pay. */
export function readManner(body: unknown): Manner {
  const { data } = manner.safeParse(body);
  const satang = data?.amount ? parseAmount(data.amount) : undefined;
  if (!data || satang === null || satang === 0)
    throw rejection(400, 'Give a reference, and an amount in baht.');
  return { ...data, satang };
}

/** Through the server's own router, so that no callback can leave this process. */
export async function callBack(
  app: FastifyInstance,
  db: Db,
  message: { standIn: string; path: string; payload: object; callback: Manner['callback'] },
): Promise<void> {
  const { standIn, path, payload, callback } = message;
  const repeats = callback === 'twice' || (await faultOf(db, standIn)) === 'repeating';
  const copies = callback === 'never' ? 0 : 1 + Number(repeats);
  for (let copy = 0; copy < copies; copy++)
    await app.inject({ method: 'POST', url: path, payload });
}

export const wantsPage = ({ headers }: FastifyRequest): boolean =>
  headers.accept?.includes('text/html') ?? false;

export function mannerFields(reference: string, satang: number, more: Html = html``): Html {
  return html`<input type="hidden" name="reference" value="${reference}" />
    <details>
      <summary>Make it go wrong</summary>
      <label>Amount <input name="amount" size="10" placeholder="${formatBaht(satang)}" /></label>
      <label
        >Callback
        <select name="callback">
          ${CALLBACKS.map((one) => html`<option>${one}</option>`)}
        </select></label
      >
      ${more}
    </details>`;
}

/** A page that plays the provider's own. */
export function sendPage(reply: FastifyReply, title: string, content: Html): FastifyReply {
  const page = html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title} · sandbox</title>
      <link rel="icon" href="data:," />
      <style>
        body {
          max-width: 24rem;
          margin: auto;
          padding: 1rem;
          font: 16px/1.6 system-ui;
        }
        label,
        button {
          display: block;
          margin: 0.75rem 0;
        }
        button {
          width: 100%;
          min-height: 44px;
          font: inherit;
        }
      </style>
      <main>
        <h1>${title}</h1>
        <p><mark>Sandbox: no money moves.</mark></p>
        ${content}
      </main>
    </html>`;
  return reply.type('text/html; charset=utf-8').send(page.markup);
}

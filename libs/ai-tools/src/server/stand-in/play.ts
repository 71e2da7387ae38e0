import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { html, readRecords, writeRecord, type Html } from '@krapao/http/stand-in';
import type { FastifyReply } from 'fastify';

const PIECES = 12;
const PIECE_MS = 50;

/** A prompt may ask for a mishap, as in `[sandbox:429]`. */
export const mishapIn = (prompt: string): string | undefined =>
  /\[sandbox:(\w+)\]/.exec(prompt)?.[1];

export function refuse(reply: FastifyReply, code: number, message: string): FastifyReply {
  return reply.status(code).send({ error: { code, message } });
}

/** Notes a request that the provider could bill. True when a mishap has answered it. */
export async function receive(
  db: Db,
  service: string,
  request: object,
  prompt: string,
  reply: FastifyReply,
): Promise<boolean> {
  await writeRecord(db, service, randomUUID(), { prompt, request });
  const mishap = mishapIn(prompt);
  if (mishap === 'hang' && !reply.raw.destroyed) await once(reply.raw, 'close');
  if (mishap !== 'hang' && mishap !== '429' && mishap !== '500') return false;
  await refuse(reply, Number(mishap) || 504, 'The prompt asked for this failure.');
  return true;
}

/** Says what it is, and what it was sent, in the prompt's language. */
export function answerPieces(prompt: string, facts: string[]): string[] {
  const [mark, asked] = /[ก-๛]/.test(prompt)
    ? ['คำตอบนี้มาจากระบบจำลอง ไม่ใช่ AI จริง', 'คุณถามว่า']
    : ['This answer comes from a stand-in, not from a real model.', 'You asked'];
  const letters = [
    ...`**[Sandbox]** ${mark}\n\n${asked}: ${prompt}\n\n${facts.map((fact) => `- ${fact}`).join('\n')}`,
  ];
  const size = Math.ceil(letters.length / PIECES);
  return Array.from({ length: PIECES }, (_, index) =>
    letters.slice(index * size, (index + 1) * size).join(''),
  );
}

export function sendEvents(
  reply: FastifyReply,
  prompt: string,
  events: (object | string)[],
): FastifyReply {
  const mishap = mishapIn(prompt);
  async function* paced(): AsyncGenerator<string> {
    for (const event of mishap === 'cut' ? events.slice(0, PIECES / 2) : events) {
      yield `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\r\n\r\n`;
      await setTimeout(mishap === 'slow' ? 5 * PIECE_MS : PIECE_MS);
    }
  }
  return reply.type('text/event-stream').send(Readable.from(paced()));
}

export async function requestsPanel(db: Db, service: string, mishaps: string[]): Promise<Html> {
  const latest = (await readRecords<{ prompt: string }>(db, service)).slice(0, 5);
  return html`<p>
      To see a mishap, put one of these in a prompt:
      ${['429', '500', 'hang', ...mishaps].map((name) => html`<code>[sandbox:${name}]</code> `)}
    </p>
    <ul>
      ${latest.map(({ body }) => html`<li>${body.prompt.slice(0, 120)}</li>`)}
    </ul>`;
}

export const tokensIn = (text: string): number => Math.ceil(text.length / 4);

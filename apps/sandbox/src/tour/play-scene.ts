import { createCipheriv, randomBytes } from 'node:crypto';
import type { Db } from '@krapao/db';
import { html, type StandIn } from '@krapao/http/stand-in';
import { DEMO_MEMBER_IDS, startSession } from '@krapao/member/server';
import { type Language, STORAGE_KEY_HEX, STORAGE_KEYS, STORAGE_MARK } from '@krapao/protocol';
import { startDemoStaffSession } from '@krapao/staff/server';
import type { FastifyInstance } from 'fastify';
import { type Scene, SCENES } from './scenes';

/** It leaves the browser as a login would, without the last person's drafts. So the apps need not know of the tour. */
const HAND_OVER = `
const { stored, drafts, next } = document.body.dataset;
for (const key of Object.keys(localStorage)) if (drafts && key.startsWith(drafts)) localStorage.removeItem(key);
for (const [key, value] of Object.entries(JSON.parse(stored))) localStorage.setItem(key, value);
location.replace(next);`;

/** As the apps' `secureStorage` writes it. */
function obscured(value: string): string {
  const iv = randomBytes(16);
  const cipher = createCipheriv('aes-256-cbc', Buffer.from(STORAGE_KEY_HEX, 'hex'), iv);
  return Buffer.concat([iv, cipher.update(STORAGE_MARK + value), cipher.final()]).toString(
    'base64',
  );
}

async function loginFor(db: Db, scene: Scene): Promise<Record<string, string>> {
  if ('staff' in scene) {
    const token = await startDemoStaffSession(db, scene.staff);
    return token ? { [STORAGE_KEYS.staffToken]: token } : {};
  }
  return {
    [STORAGE_KEYS.lineUserId]: `demo-${scene.member}`,
    [STORAGE_KEYS.sessionToken]: await startSession(db, DEMO_MEMBER_IDS[scene.member]),
  };
}

/** With a real LINE login nobody can be a demo member, and there is no tour. */
export function scenesWith(standIns: readonly StandIn[]): Scene[] {
  const has = (wanted: string): boolean => standIns.some(({ name }) => name === wanted);
  return SCENES.filter(({ needs }) => has('line-login') && (!needs || has(needs)));
}

export function serveTour(app: FastifyInstance, db: Db, scenes: readonly Scene[]): void {
  app.get('/sandbox/tour.js', (_request, reply) => reply.type('text/javascript').send(HAND_OVER));

  app.post<{ Params: { name: string }; Body?: { language?: string } }>(
    '/sandbox/tour/:name',
    async ({ params, body }, reply) => {
      const scene = scenes.find(({ name }) => name === params.name);
      if (!scene) return reply.redirect('/sandbox/', 303);
      const language: Language = body?.language === 'th' ? 'th' : 'en';
      const values = { ...(await loginFor(db, scene)), [STORAGE_KEYS.language]: language };
      const stored = Object.fromEntries(
        Object.entries(values).map(([key, value]) => [key, obscured(value)]),
      );
      const page = html`<!doctype html>
        <html lang="en">
          <title>Krapao sandbox</title>
          <link rel="icon" href="data:," />
          <body
            data-stored="${JSON.stringify(stored)}"
            data-drafts="${'member' in scene ? STORAGE_KEYS.storePrefix : ''}"
            data-next="${await scene.open(db)}"
          >
            <script src="/sandbox/tour.js"></script>
          </body>
        </html>`;
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(page.markup);
    },
  );
}

import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import { commonErrors } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';

const LINE_HOSTS = ['https://*.line.me', 'https://*.line-scdn.net'];

/** Back from login on an older Android, the SDK loads a dialog from here, and waits for it for ever. */
const LINE_DIALOGS = 'https://static.line-scdn.net/lui/';

// Loose, since carriers put many members behind one address. The limits per member do the work.
const REQUESTS_PER_ADDRESS_A_MINUTE = 30_000;

export async function secure(
  app: FastifyInstance,
  { publicUrl, apiBaseUrl }: { publicUrl: string; apiBaseUrl: string },
): Promise<void> {
  const api = apiBaseUrl ? [new URL(apiBaseUrl).origin] : [];
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The barcode reader is WebAssembly. That keyword allows no JavaScript `eval`.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", LINE_DIALOGS],
        // Chakra writes its styles into the page.
        styleSrc: ["'self'", "'unsafe-inline'"],
        // The operator's cover image may be on any host.
        imgSrc: ["'self'", 'data:', 'blob:', 'https:', ...api],
        mediaSrc: ["'self'", 'blob:', ...api],
        connectSrc: ["'self'", ...api, ...LINE_HOSTS],
        formAction: ["'self'", ...LINE_HOSTS],
        frameSrc: LINE_HOSTS,
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // The share picker and sub-windows talk to the window that opened them.
    crossOriginOpenerPolicy: false,
    crossOriginResourcePolicy: { policy: 'same-site' },
    strictTransportSecurity: publicUrl.startsWith('https:'),
  });
  if (apiBaseUrl) {
    await app.register(cors, {
      origin: new URL(publicUrl).origin,
      // All but the first two of each are for resumable uploads.
      methods: ['GET', 'POST', 'HEAD', 'PATCH', 'DELETE'],
      exposedHeaders: ['date', 'x-request-id', 'location', 'upload-offset', 'upload-length'],
      maxAge: 7200,
    });
  }
  await app.register(rateLimit, {
    max: REQUESTS_PER_ADDRESS_A_MINUTE,
    timeWindow: 60_000,
    errorResponseBuilder: (_request, { max, ttl }) =>
      commonErrors.refusal('rate_limited', {
        max,
        windowMinutes: 1,
        retryAfterSeconds: Math.ceil(ttl / 1000),
      }),
  });
}

import { type Platform, readEnv } from '@krapao/http';
import { absoluteLink, type AppLink } from '@krapao/protocol';
import * as z from 'zod/mini';

/** Gives the address that opens a route inside LINE, where the member needs no LINE login. */
export function lineLinks({ env, publicUrl }: Platform): (link: AppLink) => string {
  const { LIFF_URL } = readEnv(env, { LIFF_URL: z.optional(z.url()) });
  const base = LIFF_URL ?? (env.LIFF_ID ? `https://liff.line.me/${env.LIFF_ID}` : publicUrl);
  return (link) => absoluteLink(base, link);
}

import * as z from 'zod/mini';

export const SUB_WINDOW_ENDINGS = ['submit', 'cancel', 'close'] as const;
export type SubWindowEnding = (typeof SUB_WINDOW_ENDINGS)[number];

const token = z.string().check(z.minLength(1), z.maxLength(200));
const json = z.optional(z.string().check(z.maxLength(100_000)));

/** The bodies of the six plain JSON calls under `/api/v1/subWindow/`. */
export const subWindowBodies = {
  msit: z.object({
    mainLiffId: token,
    subLiffId: token,
    mstChallenge: token,
    appData: json,
    view: z.optional(z.record(token, z.string().check(z.maxLength(200)))),
  }),
  subscribe: z.object({ msit: token, mstChallenge: token }),
  mst: z.object({ msit: token, mstVerifier: token }),
  appData: z.object({ mst: token }),
  result: z.object({ mst: token, status: z.enum(SUB_WINDOW_ENDINGS), result: json }),
  origin: z.object({ liffId: token }),
};

export type SubWindowCall = keyof typeof subWindowBodies;
export type SubWindowBody<Name extends SubWindowCall> = z.output<(typeof subWindowBodies)[Name]>;

export interface SubWindowReplies {
  msit: { msit: string };
  /** `error` says only that nothing has happened yet. */
  subscribe: { status: SubWindowEnding | 'error'; result?: string };
  mst: { mst: string };
  appData: { appData?: string };
  result: Record<string, never>;
  origin: { origin: string; subwindowCommonModule: boolean };
}

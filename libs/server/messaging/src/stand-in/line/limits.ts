import type { LineAction } from '@krapao/protocol';
import * as z from 'zod/mini';

const graphemes = new Intl.Segmenter();
const sized = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(1), z.maxLength(most));
const ofGraphemes = (most: number): z.ZodMiniString<string> =>
  z.string().check(
    z.minLength(1),
    z.refine((text) => [...graphemes.segment(text)].length <= most),
  );
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(1), z.maxLength(most));
const withinKb = (kb: number): z.core.$ZodCheck<unknown> =>
  z.refine((value) => Buffer.byteLength(JSON.stringify(value)) <= kb * 1000);

// LINE insists on HTTPS. The demo has only loopback addresses to offer.
const mediaUrl = sized(2000).check(z.regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1)[:/])/));
const colour = z.optional(z.string().check(z.regex(/^#[\da-f]{6}([\da-f]{2})?$/i)));

function action(labelLength: number): z.ZodMiniType<LineAction> {
  const label = ofGraphemes(labelLength);
  return z.discriminatedUnion('type', [
    z.object({
      type: z.literal('uri'),
      label,
      uri: sized(1000).check(z.regex(/^(https?|line|tel):/)),
    }),
    z.object({ type: z.literal('message'), label, text: sized(300) }),
    z.object({
      type: z.literal('postback'),
      label,
      data: sized(300),
      displayText: z.optional(ofGraphemes(300)),
    }),
  ]);
}

/** The parts of Flex that the sandbox draws. */
export interface FlexPart {
  type: 'box' | 'text' | 'button' | 'separator';
  contents?: FlexPart[];
  text?: string;
  action?: LineAction;
  [style: string]: unknown;
}

const part: z.ZodMiniType<FlexPart> = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.looseObject({
      type: z.literal('box'),
      layout: z.enum(['vertical', 'horizontal', 'baseline']),
      contents: z.array(part),
      backgroundColor: colour,
    }),
    z.looseObject({
      type: z.literal('text'),
      text: z.string().check(z.minLength(1)),
      color: colour,
    }),
    z.looseObject({ type: z.literal('button'), action: action(40), color: colour }),
    z.looseObject({ type: z.literal('separator') }),
  ]),
);
const block = z.optional(part);
const bubble = z
  .object({ type: z.literal('bubble'), header: block, body: block, footer: block })
  .check(withinKb(30));
const carousel = z
  .object({ type: z.literal('carousel'), contents: listOf(bubble, 12) })
  .check(withinKb(50));

const quickReply = z.optional(
  z.object({ items: listOf(z.object({ type: z.literal('action'), action: action(20) }), 13) }),
);
const message = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: sized(5000), quickReply }),
  z.object({
    type: z.literal('flex'),
    altText: sized(1500),
    contents: z.union([bubble, carousel]),
    quickReply,
  }),
  z.object({
    type: z.enum(['image', 'video']),
    originalContentUrl: mediaUrl,
    previewImageUrl: mediaUrl,
    quickReply,
  }),
  z.object({
    type: z.literal('audio'),
    originalContentUrl: mediaUrl,
    duration: z.int(),
    quickReply,
  }),
]);
export type ShownMessage = z.output<typeof message>;

const messages = listOf(message, 5);
const userId = sized(100);

export const pushRequest = z.object({ to: userId, messages });
export const multicastRequest = z.object({ to: listOf(userId, 500), messages });
export const replyRequest = z.object({ replyToken: sized(100), messages });
export const bulkLinkRequest = z.object({ richMenuId: sized(100), userIds: listOf(userId, 500) });

const pixels = z.int().check(z.minimum(0));
export const menuRequest = z.object({
  size: z
    .object({
      width: pixels.check(z.minimum(800), z.maximum(2500)),
      height: pixels.check(z.minimum(250)),
    })
    .check(z.refine(({ width, height }) => width / height >= 1.45)),
  selected: z.boolean(),
  name: sized(300),
  chatBarText: ofGraphemes(14),
  areas: listOf(
    z.object({
      bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
      action: action(20),
    }),
    20,
  ),
});

/** An error that the stand-in answers as LINE would. */
export class LineRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details?: object[],
  ) {
    super(message);
  }
}

export function requireValid<Body>(schema: z.ZodMiniType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const details = parsed.error.issues.map(({ message: problem, path }) => ({
    message: problem,
    property: path.join('.'),
  }));
  throw new LineRefusal(400, `The request body has ${details.length} error(s)`, details);
}

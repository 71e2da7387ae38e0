import * as z from 'zod/mini';

const text = z.strictObject({ text: z.string().check(z.minLength(1)) });
const part = z.union([
  text,
  z.strictObject({ fileData: z.strictObject({ fileUri: z.url(), mimeType: z.string() }) }),
  z.strictObject({
    inlineData: z.strictObject({
      mimeType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/heic']),
      data: z.string().check(z.minLength(1)),
    }),
  }),
]);

export const generateRequest = z.strictObject({
  contents: z
    .array(
      z.strictObject({
        role: z.enum(['user', 'model']),
        parts: z.array(part).check(z.minLength(1)),
      }),
    )
    .check(z.refine((turns) => turns.at(-1)?.role === 'user')),
  systemInstruction: z.optional(z.strictObject({ parts: z.array(text) })),
  tools: z.optional(z.array(z.strictObject({ googleSearch: z.strictObject({}) }))),
  generationConfig: z.optional(
    z.strictObject({
      maxOutputTokens: z.optional(z.int().check(z.maximum(65_536))),
      responseMimeType: z.optional(z.literal('application/json')),
      responseSchema: z.optional(z.looseObject({ type: z.literal('OBJECT') })),
      thinkingConfig: z.optional(
        z.strictObject({ thinkingLevel: z.enum(['LOW', 'MEDIUM', 'HIGH']) }),
      ),
    }),
  ),
});

export const transcribeRequest = z.strictObject({
  model: z.string().check(z.regex(/^gemini-.*transcribe/)),
  store: z.optional(z.boolean()),
  input: z.tuple([
    z.strictObject({
      type: z.literal('audio'),
      uri: z.url(),
      mime_type: z.string().check(z.startsWith('audio/')),
    }),
  ]),
  generation_config: z.optional(
    z.strictObject({
      transcription_config: z.strictObject({
        language_codes: z.array(z.string().check(z.regex(/^[a-z]{2}-[A-Z]{2}$/))),
      }),
    }),
  ),
});

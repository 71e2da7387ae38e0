// Only their addresses are in the script. A browser fetches each as it comes into sight.
const URLS = import.meta.glob<string>('../drawings/{tools,presets}/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** A before and an after, side by side. That of a tool with a `sample` is the after alone. */
export const drawingOf = (kind: 'tools' | 'presets', id: string): string | undefined =>
  URLS[`../drawings/${kind}/${id}.svg`];

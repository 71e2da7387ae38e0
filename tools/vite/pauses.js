/**
 * Lets the browser paint and handle replies before each matching module of the first bundle runs.
 * Run in one go, that bundle holds a slow phone for a quarter of a second.
 */
export function pauses(patterns) {
  return {
    name: 'pauses',
    enforce: 'pre',
    // Added to the bundle, since an `await` in the sources would change how they are split.
    renderChunk(bundled, { isEntry, modules }) {
      if (!isEntry) return undefined;
      return patterns.reduce((code, pattern) => {
        const [, module] = Object.entries(modules).find(([id]) => pattern.test(id)) ?? [];
        const at = module?.code ? code.indexOf(module.code) : -1;
        if (at < 0) this.error(`No module of the first bundle matches the pause ${pattern}.`);
        return `${code.slice(0, at)}\nawait globalThis.scheduler?.yield?.();\n${code.slice(at)}`;
      }, bundled);
    },
  };
}

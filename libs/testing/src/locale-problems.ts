interface Texts {
  [key: string]: string | Texts;
}

function flatten(texts: Texts, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]): [string, string][] =>
    // Thai has one plural form, so `_one` and `_other` count as the same key.
    typeof value === 'string'
      ? [[prefix + key.replace(/_(one|other)$/, ''), value]]
      : flatten(value, `${prefix}${key}.`),
  );
}

/**
 * A refusal may carry a text in each language, of which a locale shows its own: `{{th}}` or `{{en}}`.
 * The brand's names need no value, so one language may do without them.
 */
function placeholders(text: string): string {
  const found = text.replaceAll('{{th}}', '{{en}}').match(/{{(?!brand\.).*?}}/g);
  return [...new Set(found)].sort().join();
}

/** What keeps two locale files from saying the same things, and from covering every error code. */
export function localeProblems(
  locales: { th: Texts; en: Texts },
  errorCodes: readonly string[] = [],
): string[] {
  const th = new Map(flatten(locales.th));
  const en = new Map(flatten(locales.en));
  const keys = new Set([...th.keys(), ...en.keys(), ...errorCodes.map((code) => `errors.${code}`)]);

  return [...keys].flatMap((key) => {
    const thai = th.get(key);
    const english = en.get(key);
    if (!thai) return [`th lacks ${key}`];
    if (!english) return [`en lacks ${key}`];
    return placeholders(thai) === placeholders(english) ? [] : [`${key} differs in placeholders`];
  });
}

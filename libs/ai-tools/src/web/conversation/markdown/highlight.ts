import { parse, type ParsedToken } from 'sugar-high/core';
import { lang, languages } from 'sugar-high/lang';

/** The code in coloured pieces, or nothing for a language that is not known. */
export function tokensOf(code: string, language: string): ParsedToken[] | undefined {
  const known = languages.find(({ id }) => id === lang(language));
  if (!known) return undefined;
  return parse(code, known.config).lines.flatMap(({ tokens }, at): ParsedToken[] => [
    ...(at > 0 ? [{ type: 'break' as const, value: '\n' }] : []),
    ...tokens.filter(({ type }) => type !== 'break'),
  ]);
}

import type { Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { mathFromMarkdown } from 'mdast-util-math';
import { attention } from 'micromark-core-commonmark';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { math } from 'micromark-extension-llm-math';
import type { Construct, Extension } from 'micromark-util-types';
import { exceptPrices } from './dollar-prices';
import { besideUnspacedText } from './unspaced-emphasis';

/** The same extension, with what it does at one character changed. */
function changed(
  extension: Extension,
  at: string,
  change: (one: Construct) => Construct,
): Extension {
  const code = at.charCodeAt(0);
  const constructs = [extension.text?.[code] ?? []].flat();
  return { ...extension, text: { ...extension.text, [code]: constructs.map(change) } };
}

const OPTIONS = {
  extensions: [
    // Or a line that is only a tag, such as <br>, would leave the lines below it unread.
    { disable: { null: ['htmlFlow'] } },
    gfmTable(),
    gfmAutolinkLiteral(),
    { text: { ['*'.charCodeAt(0)]: besideUnspacedText(attention) } },
    // One tilde means "about", as in ~5 km.
    changed(gfmStrikethrough({ singleTilde: false }), '~', besideUnspacedText),
    changed(math(), '$', exceptPrices),
  ],
  mdastExtensions: [
    gfmTableFromMarkdown(),
    gfmAutolinkLiteralFromMarkdown(),
    gfmStrikethroughFromMarkdown(),
    mathFromMarkdown(),
  ],
};

/** Markdown as models write it. The app draws the tree, and the server makes plain text of it. */
export const parseAnswer = (text: string): Root => fromMarkdown(text, OPTIONS);

/** The one tag that is obeyed, since a table's cell has no other way to start a line. */
export const LINE_BREAK_TAG = /<br\s*\/?>/gi;

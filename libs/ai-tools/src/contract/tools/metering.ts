import type { Priced, Tool } from './tool';

/** What an answer used. The model's thinking counts as written. */
export interface AnswerUsage {
  tokensRead: number;
  tokensWritten: number;
  searches: number;
}

/** Hidden thinking included. */
export const MAX_ANSWER_TOKENS = 4096;
/** Of the earlier questions and answers, the newest that fit are sent again. */
export const REMEMBERED_TOKENS = 8000;

/** The past, and a longest prompt with its instruction. */
const MOST_USAGE: AnswerUsage = {
  tokensRead: REMEMBERED_TOKENS + 3000,
  tokensWritten: MAX_ANSWER_TOKENS,
  searches: 4,
};

export const TOKEN_RATES = {
  tokensRead: { initial: 6, per: { th: 'ต่อ 1,000 โทเคนที่อ่าน', en: 'per 1,000 tokens read' } },
  tokensWritten: {
    initial: 30,
    per: { th: 'ต่อ 1,000 โทเคนที่เขียน', en: 'per 1,000 tokens written' },
  },
};

export const SEARCH_RATE = {
  searches: { initial: 60, per: { th: 'ต่อการค้นเว็บหนึ่งครั้ง', en: 'a search of the web' } },
};

export const isUsageRate = (name: string): boolean => name in MOST_USAGE;

type Rates = Record<string, number>;

export function priceOfUsage(rates: Rates, usage: AnswerUsage): number {
  const { tokensRead = 0, tokensWritten = 0, searches = 0 } = rates;
  const tokens = usage.tokensRead * tokensRead + usage.tokensWritten * tokensWritten;
  return Math.ceil(tokens / 1000) + usage.searches * searches;
}

/** The most that tokens and searches can add to an answer's least price. */
export const mostForUsage = (tool: Tool, rates: Rates): number =>
  tool.metered ? priceOfUsage(rates, MOST_USAGE) : 0;

/** What is shown, agreed to and held. A metered answer is then charged for what it used. */
export function mostPrice(tool: Tool, rates: Rates, order: Priced): number {
  return tool.price(rates, order) + mostForUsage(tool, rates);
}

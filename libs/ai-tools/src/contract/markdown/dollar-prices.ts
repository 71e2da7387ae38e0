import type { Code, Construct } from 'micromark-util-types';

const DOLLAR = 36;

const characterOf = (code: Code): string => (code && code > 0 ? String.fromCharCode(code) : ' ');

/** Whether what stands between two lone dollar signs, before `next`, is a formula. */
function isFormula(between: string, next: string): boolean {
  const hasOwnThai = /[ก-๛]/.test(between.replace(/\\\w+\{[^{}]*\}/g, ''));
  return !/^\s|\s$/.test(between) && !/\d/.test(next) && !hasOwnThai;
}

/** Takes the maths construct for `$`, and leaves prices such as `$5 to $10` as text. */
export function exceptPrices(maths: Construct): Construct {
  return {
    ...maths,
    tokenize(effects, ok, nok) {
      const judge: typeof ok = (code) => {
        const [, token] = this.events.at(-1) ?? [];
        const source = token ? this.sliceSerialize(token) : '';
        const isDouble = source.charCodeAt(1) === DOLLAR;
        return (isDouble || isFormula(source.slice(1, -1), characterOf(code)) ? ok : nok)(code);
      };
      return maths.tokenize.call(this, effects, judge, nok);
    },
  };
}

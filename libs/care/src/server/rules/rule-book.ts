import type { Queryable } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import type { Activity, Rule } from './rule';

/** Each file in `declared/` is one rule, so adding one takes no edit here. */
export const RULES = Object.values(
  import.meta.glob<Rule>('./declared/*.ts', { import: 'rule', eager: true }),
);

export const RULE_SETTINGS = RULES.flatMap(({ terms }) => Object.values(terms));

/** By the setting's key. */
export type RuleValues = Record<string, number>;

export function readRuleValues(db: Queryable): Promise<RuleValues> {
  return readSettings(
    db,
    Object.fromEntries(RULE_SETTINGS.map((setting) => [setting.key, setting])),
  );
}

export interface Hit {
  rule: Rule;
  why: Localized;
}

export type Judge = (activity: Activity) => Hit[];

/** A setting that `values` leaves out has its default. */
export function judgeBy(rules: readonly Rule[], values: RuleValues): Judge {
  const bound = rules.map((rule) => {
    const terms = Object.entries(rule.terms).map(
      ([name, { key, initial }]) => [name, values[key] ?? initial] as const,
    );
    return { rule, terms: Object.fromEntries(terms) };
  });
  return (activity) =>
    bound.flatMap(({ rule, terms }) => {
      const why = rule.judge(activity, terms);
      return why ? [{ rule, why }] : [];
    });
}

import { defineSetting } from '@krapao/settings';
import { t } from '../../texts';
import { defineRule, strangersIn } from '../rule';

export const rule = defineRule({
  name: 'many-senders',
  title: t('rules.manySenders.title'),
  terms: {
    people: defineSetting({
      key: 'care.manySenders.people',
      kind: 'count',
      label: t('rules.manySenders.people'),
      initial: 8,
      range: [2, 500],
    }),
  },
  judge({ received }, terms) {
    const people = strangersIn(received);
    return people >= terms.people ? t('rules.manySenders.why', { people }) : undefined;
  },
});

import { defineSetting } from '@krapao/settings';
import { t } from '../../texts';
import { defineRule, strangersIn } from '../rule';

export const rule = defineRule({
  name: 'many-receivers',
  title: t('rules.manyReceivers.title'),
  terms: {
    people: defineSetting({
      key: 'care.manyReceivers.people',
      kind: 'count',
      label: t('rules.manyReceivers.people'),
      initial: 8,
      range: [2, 500],
    }),
  },
  judge({ sent }, terms) {
    const people = strangersIn(sent);
    return people >= terms.people ? t('rules.manyReceivers.why', { people }) : undefined;
  },
});

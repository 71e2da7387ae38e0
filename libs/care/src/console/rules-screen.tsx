import { Box, Grid, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput, Language, Localized } from '@krapao/protocol';
import { Link, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { formatHundredths, parseAmount, parseWhole } from '@krapao/thai';
import { Loaded, Panel, Section, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { listRules, type RuleView, TRIAL_MAX_DAYS, tryRule } from '../contract/risk';
import { useT } from './texts';

type Term = RuleView['terms'][number];

/** Baht and percentages are stored in hundredths. */
const show = ({ kind }: Term, value: number): string =>
  kind === 'count' ? String(value) : formatHundredths(value);
const parse = ({ kind }: Term, typed = ''): number | null =>
  kind === 'count' ? parseWhole(typed) : parseAmount(typed);
const UNITS: Record<string, string> = { hundredths: ' (฿)', basisPoints: ' (%)' };

/** Under Settings a label begins with its rule's title, which here is the heading. */
function labelOf({ label, kind }: Term, title: Localized, language: Language): string {
  const own = label[language].replace(`${title[language]}: `, '');
  return own.charAt(0).toUpperCase() + own.slice(1) + (UNITS[kind] ?? '');
}

function Trial({
  present,
  proposed,
  activeMembers,
  from,
  examples,
}: CallOutput<typeof tryRule>): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  return (
    <Stack
      role="status"
      gap={1}
      textStyle="small"
      css={{ '& a': { color: 'primary', textDecoration: 'underline' } }}
    >
      <Box color="muted">{t('rules.since', { from: when(from), members: activeMembers })}</Box>
      <Box>{t('rules.present', present)}</Box>
      <Box textStyle="strong">{t('rules.proposed', proposed)}</Box>
      {examples.map(({ memberId, at, why }) => (
        <div key={memberId}>
          <Link to={`/members/${memberId}`}>{memberId}</Link> · {when(at)} · {why[language]}
        </div>
      ))}
    </Stack>
  );
}

function RuleForm({ name, title, terms }: RuleView): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [trial, setTrial] = useState<CallOutput<typeof tryRule>>();
  const form = useCallForm(tryRule, {
    defaultValues: { days: '7', typed: terms.map((term) => show(term, term.value)) },
    toInput: ({ days, typed }) => ({
      name,
      days: parseWhole(days),
      values: Object.fromEntries(terms.map((term, index) => [term.key, parse(term, typed[index])])),
    }),
    onSuccess: setTrial,
  });

  function problemOf(term: Term, typed: string): string | undefined {
    const value = parse(term, typed) ?? NaN;
    return value >= term.min && value <= term.max
      ? undefined
      : t('rules.range', { min: show(term, term.min), max: show(term, term.max) });
  }

  return (
    <Section title={title[language]}>
      <Panel display="grid" gap={3}>
        <Form form={form}>
          <Grid
            templateColumns="repeat(auto-fill, minmax(min(13.75rem, 100%), 1fr))"
            gap={3}
            alignItems="end"
            textStyle="small"
          >
            {terms.map((term, index) => (
              <TextField
                key={term.key}
                label={labelOf(term, title, language)}
                inputMode="decimal"
                {...form.field(`typed.${index}`, { check: (typed) => problemOf(term, typed) })}
              />
            ))}
            <TextField
              label={t('rules.days')}
              inputMode="numeric"
              {...form.field('days', {
                invalid: t('rules.range', { min: 1, max: TRIAL_MAX_DAYS }),
              })}
            />
          </Grid>
          <SmallButton type="submit" alignSelf="start" disabled={form.isSending}>
            {t('rules.try')}
          </SmallButton>
        </Form>
        {trial && <Trial {...trial} />}
      </Panel>
    </Section>
  );
}

export function RulesScreen(): ReactNode {
  const t = useT();
  return (
    <Page title={t('rules.title')} description={t('rules.description')}>
      <Loaded query={useCall(listRules, {})}>
        {(rules) => rules.map((rule) => <RuleForm key={rule.name} {...rule} />)}
      </Loaded>
    </Page>
  );
}

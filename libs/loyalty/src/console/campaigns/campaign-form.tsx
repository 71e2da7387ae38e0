import { Box, Grid, Stack } from '@chakra-ui/react';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { BothLanguages, FieldPair, useNavigate } from '@krapao/staff/console';
import { Button, Checkbox, Notice, Panel, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Choices } from '../../contract/audiences';
import {
  type CampaignRow,
  isPaymentTrigger,
  MULTIPLIED_TRIGGERS,
  PRIZES,
  saveCampaign,
  STORE_TRIGGERS,
  TRIGGERS,
} from '../../contract/campaigns';
import { DETAILS_LENGTH, NAME_LENGTH } from '../../contract/fields';
import { AnyOf, FigureField, OneOf, StoresField, useOptions } from '../parts/fields';
import { useT } from '../texts';
import { termsOf, valuesOf, WEEKDAYS } from './campaign-values';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Panel>
      <Stack gap={3}>
        <Box as="h2" textStyle="strong" color="primary">
          {title}
        </Box>
        {children}
      </Stack>
    </Panel>
  );
}

/** With no `campaign`, it makes a new draft. */
export function CampaignForm({
  campaign,
  choices,
  onSaved,
}: {
  campaign?: CampaignRow;
  choices: Choices;
  onSaved?(): void;
}): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const optionsOf = useOptions();
  const form = useCallForm(saveCampaign, {
    edits: campaign,
    defaultValues: valuesOf(campaign),
    toInput: (typed) => ({ ...termsOf(typed), id: campaign?.id }),
    refusals: { capSatang: ['cap_below_reward'], couponId: ['coupon_ends_first'] },
    onSuccess: ({ id }) => (onSaved ? onSaved() : navigate(`/campaigns/${id}`, { replace: true })),
  });
  const [trigger, prize, weekdays] = useWatch({
    control: form.control,
    name: ['trigger', 'prize', 'weekdays'],
  });
  const prizes = PRIZES.filter(
    (one) => one !== 'multiplier' || one === prize || MULTIPLIED_TRIGGERS.includes(trigger),
  );
  const hasNoDay = isPaymentTrigger(trigger) && weekdays.length === 0;

  return (
    <Form form={form}>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        gap={4}
        alignItems="start"
      >
        <Stack gap={4}>
          <Part title={t('campaign.shown')}>
            <BothLanguages name="name" label={t('name')} maxLength={NAME_LENGTH} sideBySide />
            <BothLanguages
              name="details"
              label={t('details')}
              maxLength={DETAILS_LENGTH}
              sideBySide
              optional
            />
          </Part>
          <Part title={t('campaign.whenAndWho')}>
            <FieldPair>
              <OneOf
                name="trigger"
                label={t('campaign.trigger')}
                options={TRIGGERS.map((value) => ({ value, label: t(`triggers.${value}`) }))}
              />
              <OneOf
                name="audienceId"
                label={t('campaign.audience')}
                none={t('everyone')}
                options={optionsOf(choices.audiences)}
              />
              <TextField type="date" label={t('firstDay')} {...form.field('firstDay')} />
              <TextField
                type="date"
                label={t('lastDay')}
                {...form.field('lastDay', { invalid: t('endsEarly') })}
              />
            </FieldPair>
            {isPaymentTrigger(trigger) && (
              <>
                <AnyOf
                  name="weekdays"
                  label={t('campaign.weekdays')}
                  options={WEEKDAYS.map((key, index) => ({
                    value: String(index + 1),
                    label: t(`days.${key}`),
                  }))}
                />
                <Notice tone="danger">{hasNoDay && t('campaign.noDay')}</Notice>
                <FieldPair>
                  <TextField
                    type="time"
                    label={t('campaign.fromTime')}
                    {...form.field('fromTime')}
                  />
                  <TextField
                    type="time"
                    label={t('campaign.untilTime')}
                    hint={t('campaign.timeHint')}
                    {...form.field('untilTime')}
                  />
                  <FigureField
                    name="minSatang"
                    label={t('minSpend')}
                    hint={trigger === 'visit' ? t('campaign.minHint') : undefined}
                  />
                  {trigger === 'visit' && (
                    <FigureField name="everyNth" label={t('campaign.everyNth')} />
                  )}
                </FieldPair>
              </>
            )}
            {STORE_TRIGGERS.includes(trigger) && <StoresField />}
            {trigger === 'purchase' && (
              <AnyOf
                name="categoryIds"
                label={t('campaign.categories')}
                hint={t('campaign.categoriesHint')}
                options={optionsOf(choices.categories)}
              />
            )}
          </Part>
        </Stack>
        <Part title={t('campaign.whatAndHowMuch')}>
          <FieldPair>
            <OneOf
              name="prize"
              label={t('campaign.prize')}
              options={prizes.map((value) => ({ value, label: t(`prizes.${value}`) }))}
            />
            {prize === 'points' && (
              <FigureField name="pointsHundredths" label={t('campaign.points')} />
            )}
            {prize === 'multiplier' && (
              <FigureField
                name="multiplier"
                label={t('campaign.multiplier')}
                hint={t('campaign.multiplierHint')}
              />
            )}
            {prize === 'coupon' && (
              <OneOf
                name="couponId"
                label={t('campaign.coupon')}
                none={t('chooseOne')}
                options={optionsOf(choices.coupons)}
              />
            )}
            <FigureField name="capSatang" label={t('campaign.cap')} />
            <FigureField name="budgetSatang" label={t('campaign.budget')} />
          </FieldPair>
          <Checkbox
            label={t('campaign.holdsOut', { percent: choices.holdoutBasisPoints / 100 })}
            {...form.field('holdsOut')}
          />
          <Box textStyle="small" color="muted">
            {t('campaign.overlap')}
          </Box>
          <FormFailure form={form} />
          <Button type="submit" alignSelf="end" disabled={hasNoDay} aria-busy={form.isSending}>
            {t('campaign.saveDraft')}
          </Button>
        </Part>
      </Grid>
    </Form>
  );
}

import { Box, Flex } from '@chakra-ui/react';
import type { CallForm } from '@krapao/form';
import { formatBaht, parseAmount } from '@krapao/thai';
import {
  Button,
  DetailList,
  IconButton,
  Notice,
  Panel,
  SelectField,
  TextField,
  withLargeText,
} from '@krapao/ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  divide,
  MOST_SHARES,
  MOST_WEIGHT,
  SHARE_NAME_LENGTH,
  split,
  sumOfShares,
} from '../../contract';
import { useT } from '../texts';
import { type RequestValues, splitOf, WAYS } from './request-values';

interface Props {
  form: CallForm<RequestValues>;
}

function Friends({ form, way }: Props & { way: 'weights' | 'amounts' }): ReactNode {
  const t = useT();
  // Not `useFieldArray`, which would add its weight to every screen that has a form.
  const friends = form.getValues('friends');
  const setFriends = (next: RequestValues['friends']): void => {
    form.clearErrors('friends');
    form.setValue('friends', next);
  };
  const byWeight = way === 'weights';
  const invalid = byWeight
    ? t('request.weightInvalid', { most: MOST_WEIGHT })
    : t('transfer.amountInvalid');
  return (
    <>
      {byWeight && (
        <TextField
          label={t('request.ownWeight')}
          inputMode="numeric"
          {...form.field('ownWeight', { at: 'split.ownWeight', invalid })}
        />
      )}
      {friends.map((_friend, index) => (
        <Flex key={index} gap={2} align="start" css={withLargeText({ flexWrap: 'wrap' })}>
          <Box css={{ flex: 3, ...withLargeText({ flexBasis: 'full' }) }}>
            <TextField
              label={t('request.friend', { number: index + 1 })}
              maxLength={SHARE_NAME_LENGTH}
              autoComplete="off"
              {...form.field(`friends.${index}.name`)}
            />
          </Box>
          <Box flex="2">
            <TextField
              label={t(`request.part.${way}`, { number: index + 1 })}
              inputMode={byWeight ? 'numeric' : 'decimal'}
              autoComplete="off"
              {...form.field(`friends.${index}.part`, {
                at: `split.shares.${index}.${byWeight ? 'weight' : 'amountSatang'}`,
                invalid,
              })}
            />
          </Box>
          {friends.length > 1 && (
            <Box pt={7}>
              <IconButton
                icon={X}
                label={t('request.removeFriend', { number: index + 1 })}
                onClick={() => setFriends(friends.filter((_other, at) => at !== index))}
              />
            </Box>
          )}
        </Flex>
      ))}
      {friends.length < MOST_SHARES && (
        <Button
          variant="secondary"
          onClick={() => setFriends([...friends, { name: '', part: '' }])}
        >
          <Plus size={20} aria-hidden />
          {t('request.addFriend')}
        </Button>
      )}
    </>
  );
}

/** Who would pay what, as soon as the form says. */
function Preview({ values }: { values: RequestValues }): ReactNode {
  const t = useT();
  const total = parseAmount(values.total);
  const { data: how } = split.safeParse(splitOf(values));
  if (!total || !how) return null;
  const shares = divide(total, how);
  const own = total - sumOfShares(shares);
  if (own < 0) return <Notice tone="warning">{t('errors.shares_exceed_total')}</Notice>;
  const others =
    how.by === 'equally'
      ? [{ label: t('request.each'), value: formatBaht(shares[0]?.amountSatang ?? 0) }]
      : shares.map(({ name, amountSatang }, index) => ({
          label: `${index + 1}. ${name}`,
          value: formatBaht(amountSatang),
        }));
  return (
    <Panel>
      <DetailList rows={[...others, { label: t('request.ownPart'), value: formatBaht(own) }]} />
    </Panel>
  );
}

export function SplitFields({ form }: Props): ReactNode {
  const t = useT();
  useWatch({ control: form.control });
  const values = form.getValues();
  const { way } = values;
  return (
    <>
      <SelectField label={t('request.way')} {...form.field('way')}>
        {WAYS.map((value) => (
          <option key={value} value={value}>
            {t(`request.ways.${value}`)}
          </option>
        ))}
      </SelectField>
      {way === 'equally' && (
        <TextField
          label={t('request.people')}
          inputMode="numeric"
          {...form.field('people', {
            at: 'split.people',
            invalid: t('request.peopleInvalid', { most: MOST_SHARES + 1 }),
          })}
        />
      )}
      {(way === 'weights' || way === 'amounts') && <Friends key={way} form={form} way={way} />}
      <Preview values={values} />
    </>
  );
}

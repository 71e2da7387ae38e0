import { Box, chakra, Flex } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { passwordRules } from '@krapao/member/contract';
import { Columns, PasswordField } from '@krapao/ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { PASSWORD_MAX_LENGTH } from '../../contract';
import { useT } from '../texts';

export interface NewPassword {
  newPassword: string;
  confirmation: string;
}

const RULES = ['length', 'upper', 'lower', 'digit'] as const;

function Rules(): ReactNode {
  const t = useT();
  const met = passwordRules(useWatch<NewPassword, 'newPassword'>({ name: 'newPassword' }));
  return (
    <Columns as="ul" count={2} mt={2} gap={1} textStyle="small">
      {RULES.map((rule) => (
        <Flex as="li" key={rule} align="center" gap={1.5} color={met[rule] ? 'success' : 'muted'}>
          <chakra.span role="img" aria-label={t(met[rule] ? 'password.met' : 'password.unmet')}>
            {met[rule] ? <CircleCheck size={16} /> : <Circle size={16} />}
          </chakra.span>
          {t(`password.rules.${rule}`)}
        </Flex>
      ))}
    </Columns>
  );
}

/** The form's `newPassword` and `confirmation`. */
export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const t = useT();
  const form = useSurroundingForm<NewPassword>();
  return (
    <>
      <Box>
        <PasswordField
          label={label}
          autoComplete="new-password"
          {...form.field('newPassword', {
            check(text) {
              if (text.length > PASSWORD_MAX_LENGTH)
                return t('tooLong', { max: PASSWORD_MAX_LENGTH });
              return !Object.values(passwordRules(text)).every(Boolean) && t('password.weak');
            },
          })}
        />
        <Rules />
      </Box>
      <PasswordField
        label={t('password.confirm')}
        autoComplete="new-password"
        {...form.field('confirmation', {
          check: (text, { newPassword }) => text !== newPassword && t('password.mismatch'),
        })}
      />
    </>
  );
}

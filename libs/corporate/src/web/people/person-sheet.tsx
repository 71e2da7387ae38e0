import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { Button, SelectField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { Kind } from '../../contract/fields';
import { removePerson, updatePerson, type Person, type Roster } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { RoleField } from './role-field';
import { CapField, parseCap } from './cap-field';

interface PersonSheetProps {
  kind: Kind;
  person: Person;
  roster: Roster;
  onClose(): void;
}

export function PersonSheet({ kind, person, roster, onClose }: PersonSheetProps): ReactNode {
  const t = useT();
  const language = useLanguage();

  const [isRemoving, setRemoving] = useState(false);
  const { personId } = person;
  const sheet = { title: person.name[language], onClose };

  const form = useCallForm(updatePerson, {
    defaultValues: {
      corpRole: person.corpRole,
      capHundredths: person.capHundredths === null ? '' : formatHundredths(person.capHundredths),
      supervisorId: person.supervisorId ?? '',
    },
    toInput: ({ corpRole, capHundredths, supervisorId }) => ({
      personId,
      corpRole,
      capHundredths: parseCap(capHundredths),
      supervisorId: supervisorId || null,
    }),
    refusals: { corpRole: ['last_admin'], supervisorId: ['own_supervisor'] },
    onSuccess: onClose,
  });
  const removal = useCallForm(removePerson, {
    defaultValues: {},
    toInput: () => ({ personId }),
    onSuccess: onClose,
  });

  if (isRemoving) {
    return (
      <FormSheet {...sheet} form={removal} submitLabel={t('people.removeNow')} danger>
        {t('people.removeText')}
      </FormSheet>
    );
  }
  const askToRemove = (
    <Button variant="plain" color="danger" onClick={() => setRemoving(true)}>
      {t('people.remove')}
    </Button>
  );
  return (
    <FormSheet
      {...sheet}
      form={form}
      submitLabel={t('save')}

      after={askToRemove}
    >
      <RoleField />
      <CapField defaultCap={roster.defaultCapHundredths} />
      <SelectField label={t(`${kind}.supervisor`)} {...form.field('supervisorId')}>
        <option value="">{t('nobody')}</option>
        {roster.people
          .filter((other) => other.personId !== personId)
          .map((other) => (
            <option key={other.personId} value={other.personId}>
              {other.name[language]}
            </option>
          ))}
      </SelectField>
    </FormSheet>
  );
}

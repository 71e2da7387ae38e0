import {
  NAME_MAX_LENGTH,
  parseEmail,
  parseEnglishFirstName,
  parseThaiFirstName,
  parseEnglishName,
  parsePassport,
  parseThaiName,
  parsePromotionCode,
} from '@krapao/member/contract';
import { parseCitizenId } from '@krapao/thai';
import type { ReactNode } from 'react';
import { BirthDateField } from '../parts/birth-date-field';
import { GenderField } from '../parts/gender-field';
import { NewPasswordFields } from '../parts/new-password-fields';
import { useT } from '../texts';
import type { Kind } from './details';
import { NationalityField } from './nationality-field';
import { ParsedField } from './parsed-field';

function IdentityField({ kind }: { kind: Kind }): ReactNode {
  const t = useT();
  return kind === 'citizen' ? (
    <ParsedField
      name="citizenId"
      label={t('details.citizenId')}
      parse={parseCitizenId}
      invalid={t('details.citizenIdInvalid')}
      inputMode="numeric"
      placeholder="0-0000-00000-00-0"
    />
  ) : (
    <ParsedField
      name="passport"
      label={t('details.passport')}
      parse={parsePassport}
      invalid={t('details.passportInvalid')}
      autoCapitalize="characters"
    />
  );
}

function NameFields({ kind }: { kind: Kind }): ReactNode {
  const t = useT();
  const limit = { max: NAME_MAX_LENGTH };
  const thai = { parse: parseThaiName, invalid: t('details.thaiOnly', limit), lang: 'th' };
  const english = {
    parse: parseEnglishName,
    invalid: t('details.englishOnly', limit),
    lang: 'en',
    autoCapitalize: 'words',
  };
  const isForeigner = kind === 'passport';
  return (
    <>
      {isForeigner ? (
        <NationalityField />
      ) : (
        <>
          <ParsedField
            name="firstNameTh"
            label={t('details.firstNameTh')}
            hint={t('details.noTitle')}
            {...thai}
            parse={parseThaiFirstName}
          />
          <ParsedField name="lastNameTh" label={t('details.lastNameTh')} {...thai} />
        </>
      )}
      <ParsedField
        name="firstNameEn"
        label={t('details.firstNameEn')}
        {...english}
        parse={parseEnglishFirstName}
      />
      <ParsedField
        name="lastNameEn"
        label={t('details.lastNameEn')}
        optional={isForeigner}
        hint={isForeigner ? t('details.oneName') : undefined}
        {...english}
      />
    </>
  );
}

/** An old member is asked only who they are, and for what their record lacks. */
export function DetailsFields({
  kind,
  isOldMember,
}: {
  kind: Kind;
  isOldMember: boolean;
}): ReactNode {
  const t = useT();
  return (
    <>
      <IdentityField kind={kind} />
      {!isOldMember && <NameFields kind={kind} />}
      <BirthDateField />
      {!isOldMember && <GenderField />}
      <ParsedField
        name="email"
        label={t('details.email')}
        parse={parseEmail}
        invalid={t('details.emailInvalid')}
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
      />
      <NewPasswordFields label={t('password.label')} />
      {!isOldMember && (
        <ParsedField
          name="promotionCode"
          label={t('promotion.label')}
          hint={t('promotion.hint')}
          parse={parsePromotionCode}
          invalid={t('promotion.invalid')}
          optional
          autoCapitalize="characters"
        />
      )}
    </>
  );
}

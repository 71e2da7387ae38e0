export const KINDS = ['citizen', 'passport'] as const;
export type Kind = (typeof KINDS)[number];

const WORK = [
  'occupation',
  'occupationDetail',
  'company',
  'businessType',
  'businessDetail',
  'workAddress',
] as const;
const PERSON = ['firstNameEn', 'lastNameEn', 'birthDate', 'issueDate', 'expiryDate'] as const;

/** What each kind of applicant gives, a section to a step of the wizard. */
export const SECTIONS = {
  citizen: {
    document: ['documentPhoto'],
    details: ['citizenId', 'laserCode', 'firstNameTh', 'lastNameTh', ...PERSON],
    address: ['idAddress', 'currentAddress'],
    work: [...WORK, 'cardPurpose'],
    face: ['selfie', 'liveness'],
  },
  passport: {
    document: ['documentPhoto'],
    details: ['passportNo', 'nationality', ...PERSON],
    address: ['currentAddress'],
    work: WORK,
    face: ['selfie', 'liveness'],
  },
} as const;

export type Section = keyof (typeof SECTIONS)[Kind];
/** The unit that an officer can send back. */
export type Field = (typeof SECTIONS)[Kind][Section][number];

export const fieldsOf = (kind: Kind): Field[] => Object.values(SECTIONS[kind]).flat();
export const FIELDS = [...new Set(KINDS.flatMap(fieldsOf))];

export const PICTURE_FIELDS: readonly Field[] = ['documentPhoto', 'selfie', 'liveness'];

/** A new answer to one of these may call for new answers to the others. */
export const DEPENDENTS: Partial<Record<Field, readonly Field[]>> = {
  occupation: WORK,
  businessType: ['businessDetail'],
};

export const WITHOUT_WORKPLACE = ['student', 'homemaker', 'retired', 'unemployed'] as const;

export const CHOICES = {
  occupation: [
    'employee',
    'official',
    'owner',
    'freelance',
    'farmer',
    ...WITHOUT_WORKPLACE,
    'other',
  ],
  businessType: [
    ...(['trade', 'food', 'manufacturing', 'agriculture', 'construction', 'transport'] as const),
    ...(['finance', 'technology', 'health', 'education', 'government', 'other'] as const),
  ],
  cardPurpose: ['spending', 'transfers', 'income', 'business'],
} as const;
export type ChoiceField = keyof typeof CHOICES;
export type Choice = (typeof CHOICES)[ChoiceField][number];

export const isChoiceField = (field: Field): field is ChoiceField => field in CHOICES;

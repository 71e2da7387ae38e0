import type { ReferenceField } from '../../contract';
import { t } from '../texts';
import type { Product } from './supplier';

export const KNOWN_NETWORKS = new Map<string, Pick<Product, 'network' | 'name'>>([
  ['12CALL', { network: 'ais', name: { th: 'AIS', en: 'AIS' } }],
  ['TRMV', { network: 'true', name: { th: 'True', en: 'True' } }],
  ['HAPPY', { network: 'dtac', name: { th: 'dtac', en: 'dtac' } }],
]);

type KnownBiller = Pick<Product, 'name' | 'group' | 'known'> & {
  fields?: Omit<ReferenceField, 'place'>[];
};

const MOBILE = { label: t('fields.mobile'), form: 'mobile' } as const;

/** What the catalogue lacks: English, the form of each reference, and the tax id in a printed code. */
export const KNOWN_BILLERS = new Map<string, KnownBiller>(
  Object.entries({
    MEA: {
      name: t('billers.MEA'),
      group: 'electricity',
      known: { printedIds: ['0994000165200'], postsIn: 'half_hour' },
      fields: [
        { label: t('fields.contractAccount'), form: 9 },
        { label: t('fields.invoice'), form: 11, isMonthly: true },
      ],
    },
    PEA: {
      name: t('billers.PEA'),
      group: 'electricity',
      known: { printedIds: ['0994000165501'], postsIn: 'two_bank_days' },
      fields: [{ label: t('fields.customer'), form: 12 }],
    },
    MWA: {
      name: t('billers.MWA'),
      group: 'water',
      known: { printedIds: ['0994000165463'], postsIn: 'two_bank_days' },
    },
    PWA: {
      name: t('billers.PWA'),
      group: 'water',
      known: { printedIds: ['0994000164904'], postsIn: 'two_bank_days' },
    },
    TRMV: {
      name: t('billers.TRMV'),
      group: 'phone',
      known: { printedIds: [], postsIn: 'four_hours' },
      fields: [MOBILE],
    },
    DTAC: {
      name: t('billers.DTAC'),
      group: 'phone',
      known: { printedIds: [], postsIn: 'at_once' },
      fields: [MOBILE],
    },
    AISFIBRE: {
      name: t('billers.AISFIBRE'),
      group: 'phone',
      known: { printedIds: [], postsIn: 'at_once' },
      fields: [{ label: t('fields.customer'), form: 10 }],
    },
    TOT: {
      name: t('billers.TOT'),
      group: 'phone',
      known: { printedIds: [], postsIn: 'two_bank_days' },
      fields: [{ label: t('fields.account') }, { label: t('fields.service') }],
    },
  }),
);

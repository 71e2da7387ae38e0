import { useLanguage, useTextOf } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { use } from 'react';
import type { AuditView } from '../../contract';
import { DomainsContext } from '../frame/contexts';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';

const LAST = ['reason', 'rejection', 'requestedBy', 'approvalId'];

interface AuditWords {
  actions: { value: string; label: string }[];
  actionOf(action: string): string;
  subjectOf(entry: Pick<AuditView, 'subject' | 'about'>): string;
  detailsOf(entry: AuditView): string;
}

/** Whatever has no text is shown as it was recorded. */
export function useAuditWords(): AuditWords {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const actions = use(DomainsContext)
    .flatMap(({ auditActions = {} }) => Object.entries(auditActions))
    // eslint-disable-next-line react-hooks/rules-of-hooks -- The domains never change once running.
    .map(([value, text]) => ({ value, label: useTextOf(text) }));
  const actionOf = (action: string): string =>
    actions.find(({ value }) => value === action)?.label ?? action;

  function wordsOf(group: string, name: string): string | undefined {
    // A name may be typed by staff, such as a SKU, and must not be read as a path.
    if (!/^[a-z][\w-]*$/.test(name) || name in Object.prototype) return undefined;
    const key = `${group}.${name}`;
    const text = t(key as Parameters<typeof t>[0]);
    return text === key ? undefined : text;
  }

  function figureOf(name: string, figure: number): string {
    if (name.endsWith('Satang')) return formatBaht(figure);
    if (name.endsWith('BasisPoints')) return `${figure / 100}%`;
    if (!name.endsWith('Hundredths')) return String(figure);
    const amount = formatHundredths(figure);
    return t(name.startsWith('credit') ? 'audit.credits' : 'audit.points', { amount });
  }

  function valueOf(name: string, value: unknown): string {
    if (typeof value === 'boolean') return t(value ? 'audit.yes' : 'audit.no');
    if (typeof value === 'number') return figureOf(name, value);
    if (Array.isArray(value)) return value.map((item) => valueOf(name, item)).join(' / ');
    if (value === null) return '-';
    if (typeof value === 'object')
      return language in value ? (value as Localized)[language] : listOf(value);
    const text = String(value);
    if (name === 'roles') return wordsOf('roles', text) ?? text;
    if (name === 'risk' || name === 'way') return wordsOf(`audit.${name}s`, text) ?? text;
    if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text)) return when(text);
    // A request's kind is the action that approving it records.
    return name === 'kind' ? actionOf(text) : text;
  }

  function listOf(details: object): string {
    // What was asked for comes first, and the request's number last.
    const rank = (name: string): number => (name === 'kind' ? -1 : LAST.indexOf(name) + 1);
    return Object.entries(details)
      .filter(([, value]) => value !== '')
      .sort(([one], [other]) => rank(one) - rank(other))
      .map(([name, value]) => `${wordsOf('audit.fields', name) ?? name}: ${valueOf(name, value)}`)
      .join(', ');
  }

  return {
    actions,
    actionOf,
    subjectOf({ subject, about }) {
      const [kind = '', ...id] = subject.split(':');
      if (kind === 'setting' && about) return about[language];
      const words = wordsOf('audit.subjects', kind);
      const named = words ? [words, id.join(':')].filter(Boolean).join(': ') : subject;
      return about ? `${named} · ${about[language]}` : named;
    },
    detailsOf: ({ details, detailsInWords }) => listOf({ ...details, ...detailsInWords }),
  };
}

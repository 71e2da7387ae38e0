import { useTextOf } from '@krapao/i18n';
import { use } from 'react';
import type { AuditView } from '../../contract';
import { DomainsContext } from '../frame/contexts';
import { useT } from '../texts';

interface AuditWords {
  actions: { value: string; label: string }[];
  actionOf(action: string): string;
  subjectOf(subject: string): string;
  detailsOf(details: AuditView['details']): string;
}

/** Whatever has no text is shown as it was recorded. */
export function useAuditWords(): AuditWords {
  const t = useT();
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

  function valueOf(name: string, value: unknown): string {
    if (typeof value === 'boolean') return t(value ? 'audit.yes' : 'audit.no');
    if (name === 'roles' && Array.isArray(value))
      return value.map((role: string) => wordsOf('roles', role) ?? role).join(' / ');
    if (typeof value !== 'string') return JSON.stringify(value);
    // A request's kind is the action that approving it records.
    return name === 'kind' ? actionOf(value) : value;
  }

  return {
    actions,
    actionOf,
    subjectOf(subject) {
      const [kind = '', ...id] = subject.split(':');
      const words = wordsOf('audit.subjects', kind);
      if (!words) return subject;
      return id.length > 0 ? `${words}: ${id.join(':')}` : words;
    },
    detailsOf: (details) =>
      Object.entries(details)
        .map(([name, value]) => `${wordsOf('audit.fields', name) ?? name}: ${valueOf(name, value)}`)
        .join(', '),
  };
}

import { useLanguage } from '@krapao/i18n';
import { ListRow, Panel } from '@krapao/ui';
import { BookOpen, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Prompt } from '../../contract/book';
import { promptRoute } from '../links';

export function PromptList({ prompts }: { prompts: readonly Prompt[] }): ReactNode {
  const language = useLanguage();
  return (
    <Panel py={0}>
      {prompts.map(({ key, own, name, description, detail }) => (
        <ListRow
          key={key}
          to={promptRoute(key)}
          icon={own ? PenLine : BookOpen}
          title={name[language]}
          subtitle={description[language] || detail[language]}
        />
      ))}
    </Panel>
  );
}

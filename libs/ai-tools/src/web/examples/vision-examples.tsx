import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  ButtonLink,
  Chips,
  EmptyState,
  ListRow,
  Loaded,
  Panel,
  Screen,
  useFilter,
} from '@krapao/ui';
import { GraduationCap, House, Plane, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { listExamples, TOPICS, visionTool, type Example } from '../../contract';
import { useLink } from '../links';
import { useT } from '../texts';
import { ExamplePicture } from './example-picture';

const TOPICS_PATH = '/ai/gemini_vision_pro/example';
const ICONS = { everyday: House, shop: Store, study: GraduationCap, travel: Plane };

const about = (all: Example[], topic: string): Example[] =>
  all.filter((example) => example.tool === visionTool.id && example.topic === topic);

export function VisionTopicsScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('examples.vision')} back={visionTool.path}>
      <Loaded query={useCall(listExamples, {})}>
        {(all) => (
          <Panel py={0}>
            {TOPICS.map((topic) => (
              <ListRow
                key={topic}
                icon={ICONS[topic]}
                title={t(`topics.${topic}`)}
                subtitle={t('examples.count', { count: about(all, topic).length })}
                to={`${TOPICS_PATH}/category?topic=${topic}`}
              />
            ))}
          </Panel>
        )}
      </Loaded>
    </Screen>
  );
}

export function VisionTopicScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  const [topic = TOPICS[0], setTopic] = useFilter('topic', TOPICS);
  const draw = (examples: Example[]): ReactNode =>
    examples.length === 0 ? (
      <EmptyState drawing="idea" title={t('examples.empty')} text={t('examples.emptyText')} />
    ) : (
      examples.map(({ id, title, prompt, fileId }) => (
        <Panel key={id} display="grid" gap={2}>
          <ExamplePicture fileId={fileId} variant="full" />
          <Box as="h2" textStyle="strong">
            {title[language]}
          </Box>
          <Box color="muted">{prompt[language]}</Box>
          <ButtonLink to={link(visionTool.path, { prompt: prompt[language] })} variant="secondary">
            {t('examples.use')}
          </ButtonLink>
        </Panel>
      ))
    );
  return (
    <Screen title={t('examples.vision')} back={TOPICS_PATH}>
      <Chips
        label={t('examples.topic')}
        options={TOPICS.map((value) => ({ value, label: t(`topics.${value}`) }))}
        value={topic}
        onChange={setTopic}
      />
      <Loaded query={useCall(listExamples, {})}>{(all) => draw(about(all, topic))}</Loaded>
    </Screen>
  );
}

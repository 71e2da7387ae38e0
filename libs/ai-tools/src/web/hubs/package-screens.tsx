import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Category, type ListedTool, listTools } from '../../contract';
import { usePictureT } from '../pictures/texts';
import { useT } from '../texts';
import { HubLinks, PICTURE_CATEGORIES, StartFromPhoto } from './hub-links';
import { ShowCard } from './show-card';
import { ToolList } from './tool-list';
import { hubOf } from './tool-shelf';

export function PackageScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('hubs.package')} back="/ai">
      <Box px={1} color="muted">
        {t('hubs.packageText')}
      </Box>
      <HubLinks
        links={[
          { to: '/ai/extra_package/image', title: t('hubs.image'), categories: PICTURE_CATEGORIES },
        ]}
      />
      <ToolList categories={['chat', 'business', 'image', 'audio']} />
    </Screen>
  );
}

function CategoryCard({ category, tools }: { category: Category; tools: ListedTool[] }): ReactNode {
  const t = useT();
  const pictureT = usePictureT();
  const goals = [...new Set(tools.flatMap(({ goal }) => goal ?? []))];
  return (
    tools[0] && (
      <ShowCard
        to={hubOf(category, tools)}
        layout="wide"
        tool={tools[0]}
        title={t(`categories.${category}`)}
      >
        <Box textStyle="small">{goals.map((goal) => pictureT(`goals.${goal}`)).join(' · ')}</Box>
        <Box textStyle="tiny" color="primary">
          {t('hubs.count', { count: tools.length })}
        </Box>
      </ShowCard>
    )
  );
}

export function ImageCategoriesScreen(): ReactNode {
  const t = useT();
  const cardsOf = (tools: ListedTool[]): ReactNode =>
    PICTURE_CATEGORIES.map((category) => (
      <CategoryCard
        key={category}
        category={category}
        tools={tools.filter((tool) => tool.category === category)}
      />
    ));
  return (
    <Screen title={t('hubs.image')} back="/ai/extra_package">
      <StartFromPhoto />
      <Loaded query={useCall(listTools, {})}>{cardsOf}</Loaded>
      <Panel py={0}>
        <ListRow icon={Lightbulb} title={t('examples.title')} to="/ai/example" />
      </Panel>
    </Screen>
  );
}

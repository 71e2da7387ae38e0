import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Picture } from '@krapao/media/contract';
import { ListRow, Section, Sheet, showError, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listTools, PICTURE_TOOLS, type PictureTool } from '../../../contract';
import { useRatesText } from '../../hubs/use-rates-text';
import { iconOf } from '../../icons';
import { useT } from '../../texts';
import { useOpenPhoto } from '../canvas/open-photo';
import { beginWith } from '../use-draft';

const LIKELIEST_FIRST = ['video', 'upscale_image', 'edit_image', 'create_image'] as const;

/** Takes a result into any tool that works on a picture. */
export function CarrySheet({ picture, onClose }: { picture: Picture; onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const ratesText = useRatesText();
  const open = useOpenPhoto();
  const listed = useCall(listTools, {}).data ?? [];

  async function carryInto(tool: PictureTool): Promise<void> {
    beginWith(tool, await open(picture));
    await navigate(tool.path);
  }
  function rowOf(tool: PictureTool): ReactNode[] {
    const offer = listed.find(({ id, barred }) => id === tool.id && !barred);
    if (!tool.source || !offer) return [];
    return [
      <ListRow
        key={tool.id}
        icon={iconOf(tool)}
        title={tool.name[language]}
        subtitle={ratesText(offer)}
        onClick={() => void carryInto(tool).catch(showError)}
      />,
    ];
  }
  return (
    <Sheet title={t('result.carry')} onClose={onClose}>
      {LIKELIEST_FIRST.map((category) => {
        const rows = PICTURE_TOOLS.filter((tool) => tool.category === category).flatMap(rowOf);
        return (
          rows.length > 0 && (
            <Section key={category} title={t(`categories.${category}`)}>
              {rows}
            </Section>
          )
        );
      })}
    </Sheet>
  );
}

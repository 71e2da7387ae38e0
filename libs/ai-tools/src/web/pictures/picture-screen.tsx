import { lazyScreen } from '@krapao/frame';
import type { ReactNode } from 'react';
import { matchPath, useLocation, useSearchParams } from 'react-router-dom';
import { PICTURE_TOOLS, type PictureTool } from '../../contract';
import { useAiStore } from '../store';

type Props = { tool: PictureTool };

const Order = lazyScreen<'OrderScreen', Props>(() => import('./order/order-screen'), 'OrderScreen');
const Result = lazyScreen<'ResultScreen', Props>(
  () => import('./results/result-screen'),
  'ResultScreen',
);
const Brush = lazyScreen<'BrushEditor', Props>(
  () => import('./editors/brush-editor'),
  'BrushEditor',
);
const Crop = lazyScreen<'CropEditor', Props>(() => import('./editors/crop-editor'), 'CropEditor');

/** The screen of every picture tool. An editor has its own address, so the phone's back button closes it. */
export function PictureScreen(): ReactNode {
  const { pathname } = useLocation();
  const [params] = useSearchParams();
  const tool = PICTURE_TOOLS.find(({ path }) => matchPath(path, pathname));
  const hasPhoto = useAiStore(({ photos }) => Boolean(photos?.source && photos.tool === tool?.id));
  const editor = hasPhoto && params.get('edit');
  const Step = params.get('thread') ? Result : !editor ? Order : editor === 'crop' ? Crop : Brush;
  return tool && <Step key={tool.id} tool={tool} />;
}

import { mediaErrors } from '@krapao/media/contract';
import { UploadOverlay } from '@krapao/media/web';
import { Notice } from '@krapao/ui';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { PictureTool } from '../../../contract';
import { Problem } from '../../job/order-problem';
import { SendButton } from '../../job/send-button';
import { ToolScreen } from '../../job/tool-screen';
import { useWork } from '../../job/use-work';
import { ToolIntro } from '../../showcase/tool-intro';
import { useT } from '../../texts';
import { framingOf } from '../canvas/photo';
import { changePhotos, useDraft } from '../use-draft';
import { useUploads } from '../use-uploads';
import { OrderFields } from './order-fields';
import { ReferenceField, SourceField } from './photo-fields';
import { useLacking } from './use-lacking';

export function OrderScreen({ tool }: { tool: PictureTool }): ReactNode {
  const t = useT();
  const [, setParams] = useSearchParams();
  const draft = useDraft(tool);
  const { source: photo, prompt, options } = draft;
  const rule = tool.source?.sizes(options);
  const uploads = useUploads(tool, draft, photo && rule && framingOf(photo, rule));
  const work = useWork(tool, (_, sentAs) => changePhotos(tool, { sentAs }));
  const lacking = useLacking(tool, draft);
  const [hasTried, setHasTried] = useState(false);

  const forgetUploads = useEffectEvent(uploads.forget);
  const haveExpired = mediaErrors.is(work.problem?.error, 'file_not_found');
  useEffect(() => {
    if (haveExpired) forgetUploads();
  }, [haveExpired]);

  async function order(): Promise<void> {
    const problem = lacking();
    setHasTried(Boolean(problem));
    work.dismiss();
    const files = !problem && (await uploads.send());
    if (files) work.send({ prompt, options, files });
  }
  const footer = (
    <>
      <Notice tone="warning">{hasTried && lacking()}</Notice>
      {uploads.error !== undefined && <Problem error={uploads.error} />}
      <SendButton
        work={work}
        draft={{ prompt, options, files: [] }}
        label={t(`start.${tool.category}`)}
        disabled={uploads.percent !== undefined}
        onClick={() => void order()}
      />
    </>
  );
  return (
    <ToolScreen tool={tool} work={work} footer={footer}>
      {!photo && <ToolIntro tool={tool} draft={draft} />}
      {tool.source && (
        <SourceField tool={tool} draft={draft} onEdit={(edit) => setParams({ edit })} />
      )}
      <OrderFields tool={tool} draft={draft}>
        {tool.reference && photo && <ReferenceField tool={tool} draft={draft} />}
      </OrderFields>
      {uploads.percent !== undefined && (
        <UploadOverlay percent={uploads.percent} onCancel={uploads.cancel} />
      )}
    </ToolScreen>
  );
}

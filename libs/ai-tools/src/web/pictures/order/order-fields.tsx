import { Box, chakra, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { ReactNode } from 'react';
import { fieldsInUse, type Field, type PictureTool } from '../../../contract';
import { OptionField } from '../../fields/option-field';
import { PromptField } from '../../job/prompt-field';
import { useT } from '../../texts';
import { changeOptions, type PictureDraft } from '../use-draft';

interface OrderFieldsProps {
  tool: PictureTool;
  draft: PictureDraft;
  /** Under the prompt. */
  children: ReactNode;
}

// What is to be changed comes before what it becomes.
const leads = (field: Field): boolean => field.kind === 'text' && Boolean(field.required);

export function OrderFields({ tool, draft, children }: OrderFieldsProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { options } = draft;
  const inUse = fieldsInUse(tool, { options, hasPicture: Boolean(draft.source) });
  const controls = (belongs: (field: Field) => unknown): ReactNode[] =>
    inUse
      .filter(([, field]) => belongs(field))
      .map(([name, field]) => (
        <OptionField
          key={name}
          field={field}
          value={options[name]}
          onChange={(value) => changeOptions(tool, { [name]: value })}
        />
      ));
  const advanced = controls((field) => field.advanced);
  return (
    <>
      {controls(leads)}
      {tool.prompt && (
        <PromptField
          label={tool.prompt.label[language]}
          rows={tool.source ? 2 : 4}
          placeholder={t('order.anyLanguage')}
          prompt={draft.prompt}
          onPrompt={draft.setPrompt}
        />
      )}
      {children}
      {controls((field) => !leads(field) && !field.advanced)}
      {advanced.length > 0 && (
        <Box as="details">
          <chakra.summary py={2.5} color="primary" textStyle="strong" cursor="pointer">
            {t('order.more')}
          </chakra.summary>
          <Stack gap={4} pt={2}>
            {advanced}
          </Stack>
        </Box>
      )}
    </>
  );
}

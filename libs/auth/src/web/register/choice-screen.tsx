import { Box, chakra, Flex } from '@chakra-ui/react';
import { useLinks } from '@krapao/member/web';
import {
  Button,
  ButtonLink,
  Checkbox,
  LanguageSwitch,
  Notice,
  OutsideLink,
  Screen,
  useNavigate,
} from '@krapao/ui';
import { useRef, useState, type ReactNode } from 'react';
import { movePath } from '../login/move-path';
import { StepTitle } from '../parts/step-form';
import { useJoining } from '../store';
import { useT } from '../texts';
import { NewcomersOnly } from './newcomers-only';

const PATHS = { citizen: '/register_thai', passport: '/register_national' } as const;
const KINDS = ['citizen', 'passport'] as const;

function KindCard({ kind }: { kind: keyof typeof PATHS }): ReactNode {
  const t = useT();
  const isChosen = useJoining((joining) => joining.kind === kind);
  return (
    <chakra.label
      display="flex"
      gap={3}
      p={3}
      bg="surface"
      rounded="panel"
      borderWidth="2px"
      borderColor={isChosen ? 'primary' : 'line'}
      cursor="pointer"
    >
      <chakra.input
        type="radio"
        name="kind"
        checked={isChosen}
        onChange={() => useJoining.setState({ kind })}
        boxSize={5}
        mt={1}
        flexShrink={0}
        accentColor="primary"
      />
      <span>
        <Box as="span" display="block" textStyle="heading">
          {t(`choice.${kind}`)}
        </Box>
        <Box as="span" display="block" textStyle="small" color="muted">
          {t(`choice.${kind}Text`)}
        </Box>
      </span>
    </chakra.label>
  );
}

function Choice(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const links = useLinks();
  const { kind, acceptsTerms, promotionCode, next } = useJoining();
  const [tried, setTried] = useState(false);
  const tick = useRef<HTMLInputElement>(null);

  function start(): void {
    setTried(true);
    if (acceptsTerms) void navigate(PATHS[kind]);
    else tick.current?.focus();
  }

  return (
    <Screen
      title={t('register.title')}
      back={false}
      action={<LanguageSwitch color="surface" />}
      footer={
        <>
          <Button onClick={start}>{t('next')}</Button>
          <ButtonLink to={movePath(next)} variant="plain">
            {t('login.move')}
          </ButtonLink>
        </>
      }
    >
      <StepTitle title={t('choice.title')} />
      <Notice tone="success">{promotionCode && t('choice.invited', { promotionCode })}</Notice>
      <Flex role="radiogroup" aria-label={t('choice.label')} direction="column" gap={2}>
        {KINDS.map((each) => (
          <KindCard key={each} kind={each} />
        ))}
      </Flex>
      <Box>
        <Checkbox
          ref={tick}
          label={t('choice.accept')}
          error={tried && !acceptsTerms ? t('choice.mustAccept') : undefined}
          checked={acceptsTerms}
          onChange={({ target }) => useJoining.setState({ acceptsTerms: target.checked })}
        />
        <Flex pl={6} wrap="wrap">
          {(['terms', 'privacy'] as const).map(
            (page) =>
              links[page] && (
                <OutsideLink
                  key={page}
                  href={links[page]}
                  variant="plain"
                  textStyle="small"
                  textDecoration="underline"
                >
                  {t(`choice.${page}`)}
                </OutsideLink>
              ),
          )}
        </Flex>
      </Box>
    </Screen>
  );
}

export function ChoiceScreen(): ReactNode {
  return (
    <NewcomersOnly>
      <Choice />
    </NewcomersOnly>
  );
}

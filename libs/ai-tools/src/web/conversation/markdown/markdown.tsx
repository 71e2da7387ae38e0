import { Box } from '@chakra-ui/react';
import type { Nodes, Parents, Table } from 'mdast';
import { createElement, Fragment, type ReactNode, useMemo } from 'react';
import { LINE_BREAK_TAG, parseAnswer } from '../../../contract/markdown/parse-answer';
import { CodeBlock } from './code-block';
import { Formula } from './formula';

const STYLE = {
  '& > * + *': { mt: 2 },
  '& li > p + p, & blockquote > * + *': { mt: 2 },
  '& ul': { listStyle: 'disc', pl: 6 },
  '& ol': { listStyle: 'decimal', pl: 6 },
  '& a': { color: 'primary', textDecoration: 'underline' },
  '& code': { bg: 'page', px: 1, fontFamily: 'monospace', fontSize: '0.875em' },
  // A wide table scrolls, where it would otherwise squeeze each cell to a letter.
  '& table': { w: 'max-content', minW: 'full' },
  '& th': { bg: 'page' },
  '& blockquote': { pl: 3, borderLeftWidth: '3px', borderColor: 'line', color: 'muted' },
  '& th, & td': {
    maxW: '14rem',
    verticalAlign: 'top',
    px: 2,
    py: 1,
    borderWidth: '1px',
    borderColor: 'line',
    textAlign: 'start',
  },
};

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  blockquote: 'blockquote',
  listItem: 'li',
  break: 'br',
  thematicBreak: 'hr',
};

const childrenOf = ({ children }: Parents): ReactNode =>
  children.map((child, index) => <Part key={index} node={child} />);

/** A model that starts a new line means one, as in a verse or an address. */
const linesOf = (text: string): ReactNode =>
  text.split(/\r?\n/).map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));

function AnswerTable({ children: rows, align }: Table): ReactNode {
  const [head, ...body] = rows.map((row, at) => (
    <tr key={at}>
      {row.children.map((cell, key) =>
        createElement(
          at === 0 ? 'th' : 'td',
          { key, style: { textAlign: align?.[key] ?? undefined } },
          childrenOf(cell),
        ),
      )}
    </tr>
  ));
  return (
    <Box overflowX="auto" tabIndex={0}>
      <table>
        <thead>{head}</thead>
        <tbody>{body}</tbody>
      </table>
    </Box>
  );
}

function Anchor({ url, children }: { url: string; children: ReactNode }): ReactNode {
  if (!/^https?:\/\//i.test(url)) return children;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function Part({ node }: { node: Nodes }): ReactNode {
  switch (node.type) {
    case 'text':
      return linesOf(node.value);
    case 'html':
      return linesOf(node.value.replace(LINE_BREAK_TAG, '\n'));
    // An answer's headings are no part of the page's outline.
    case 'heading':
      return (
        <Box as="p" textStyle="heading">
          {childrenOf(node)}
        </Box>
      );
    case 'list':
      return createElement(node.ordered ? 'ol' : 'ul', { start: node.start }, childrenOf(node));
    case 'table':
      return <AnswerTable {...node} />;
    case 'inlineCode':
      return <code>{node.value}</code>;
    case 'code':
      return <CodeBlock code={node.value} language={node.lang ?? ''} />;
    case 'math':
    case 'inlineMath':
      return <Formula source={node.value} isBlock={node.type === 'math'} />;
    case 'link':
      return <Anchor url={node.url}>{childrenOf(node)}</Anchor>;
    case 'definition':
      return (
        <p>
          <Anchor url={node.url}>{node.label}</Anchor>
        </p>
      );
    // Fetching a picture would tell its host whatever the address holds.
    case 'image':
      return `${node.alt} (${node.url})`;
    case 'imageReference':
      return node.alt;
    default:
      return createElement(
        TAGS[node.type] ?? Fragment,
        null,
        'children' in node ? childrenOf(node) : undefined,
      );
  }
}

/** HTML in the text shows as text. */
export default function Markdown({ text }: { text: string }): ReactNode {
  const tree = useMemo(() => parseAnswer(text), [text]);
  return <Box css={STYLE}>{childrenOf(tree)}</Box>;
}

import { Box } from '@chakra-ui/react';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';

const STYLE = {
  '& > * + *': { mt: 2 },
  '& ul': { listStyle: 'disc', pl: 6 },
  '& ol': { listStyle: 'decimal', pl: 6 },
  '& a': { color: 'primary', textDecoration: 'underline' },
  '& code': { bg: 'page', px: 1, fontFamily: 'monospace', fontSize: '0.875em' },
  '& pre': { bg: 'page', p: 3, rounded: 'control', whiteSpace: 'pre-wrap' },
  '& blockquote': { pl: 3, borderLeftWidth: '3px', borderColor: 'line', color: 'muted' },
  '& th, & td': { px: 2, py: 1, borderWidth: '1px', borderColor: 'line', textAlign: 'start' },
};

/** Of GitHub's additions, answers need only tables. The whole set weighs several kilobytes more. */
function tables(this: { data(): object }): void {
  Object.assign(this.data(), {
    micromarkExtensions: [gfmTable()],
    fromMarkdownExtensions: [gfmTableFromMarkdown()],
  });
}

// An answer's headings are no part of the page's outline.
const Heading = ({ children }: { children?: ReactNode }): ReactNode => (
  <Box as="p" textStyle="heading">
    {children}
  </Box>
);

const COMPONENTS: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, Heading])),
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // Fetching a picture would tell its host whatever the address holds.
  img: ({ alt, src }) => `${alt} (${String(src ?? '')})`,
  table: ({ children }) => (
    <Box overflowX="auto" tabIndex={0}>
      <table>{children}</table>
    </Box>
  ),
};

/** HTML in the text shows as text. */
export default function Markdown({ text }: { text: string }): ReactNode {
  return (
    <Box css={STYLE}>
      <ReactMarkdown remarkPlugins={[tables]} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </Box>
  );
}

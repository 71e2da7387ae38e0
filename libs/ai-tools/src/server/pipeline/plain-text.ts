import type { List, Nodes, Parents } from 'mdast';
import { LINE_BREAK_TAG, parseAnswer } from '../../contract/markdown/parse-answer';

const joined = ({ children }: Parents, gap: string): string => children.map(textOf).join(gap);

function listText({ children, ordered, start }: List): string {
  const items = children.map((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}.` : '•';
    return `${marker} ${joined(item, '\n').replaceAll('\n', '\n   ')}`;
  });
  return items.join('\n');
}

function textOf(node: Nodes): string {
  switch (node.type) {
    case 'root':
    case 'blockquote':
      return joined(node, '\n\n');
    case 'list':
      return listText(node);
    case 'table':
      return joined(node, '\n');
    case 'tableRow':
      return node.children.map((cell) => textOf(cell).replaceAll('\n', ' / ')).join(' | ');
    case 'link': {
      const label = joined(node, '');
      const isBare = ['', 'http://', 'https://', 'mailto:'].some((one) => one + label === node.url);
      return isBare ? label : `${label} (${node.url})`;
    }
    case 'image':
      return `${node.alt} (${node.url})`;
    case 'definition':
      return `${node.label}: ${node.url}`;
    // Without its line, an old price would read as the price.
    case 'delete':
      return `~${joined(node, '')}~`;
    case 'html':
      return node.value.replace(LINE_BREAK_TAG, '\n');
    case 'break':
      return '\n';
    case 'thematicBreak':
      return '———';
    default:
      return 'children' in node ? joined(node, '') : 'value' in node ? node.value : '';
  }
}

/** An answer for LINE's chat, which shows Markdown's marks as they are. */
export const plainText = (markdown: string): string => textOf(parseAnswer(markdown));

import { spawnSync } from 'node:child_process';
import { readCachedProjectGraph, workspaceRoot } from '@nx/devkit';

const rule = (create) => ({ meta: { type: 'problem', schema: [] }, create });

let hasGraph;
function isGraphCached() {
  try {
    return Boolean(readCachedProjectGraph());
  } catch {
    return false;
  }
}

function cacheGraph() {
  if (!isGraphCached()) spawnSync('npx', ['nx', 'show', 'projects'], { cwd: workspaceRoot });
  return isGraphCached();
}

/** The workspace's own rules. `no-restricted-syntax` cannot hold them: each side replaces its list. */
export const rules = {
  // Without its graph, Nx's boundary rule only prints a warning and passes. List this one before it.
  'needs-project-graph': rule((context) => {
    hasGraph ??= cacheGraph();
    const message = 'The boundaries were not checked, because `nx show projects` fails.';
    return hasGraph ? {} : { Program: (node) => context.report({ node, message }) };
  }),

  'no-packed-lines': rule((context) => ({
    ':matches(ObjectExpression > SpreadElement, JSXSpreadAttribute) > ObjectExpression'(node) {
      context.report({ node, message: 'Write these properties in place, without a spread.' });
    },
    'ArrayExpression > SpreadElement > ArrayExpression'(node) {
      context.report({ node, message: 'Write these items in place, without a spread.' });
    },
    'VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init'(node) {
      if (node.elements.some((element) => element?.type === 'SpreadElement')) return;
      context.report({ node, message: 'Declare each variable on its own.' });
    },
  })),
};

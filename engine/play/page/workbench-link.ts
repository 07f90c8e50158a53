import { h } from '../shell/dom.ts';

/** A link to the workbench, which is as many folders up as this page's address is deep. */
export function workbenchLink(): HTMLAnchorElement {
  const depth = location.pathname.split('/').length - 2;
  return h('a', { href: '../'.repeat(depth) || './', class: 'back' }, '← Workbench');
}

import { createHash } from 'node:crypto';
import { renderToString } from 'preact-render-to-string';
import { SIGNED_PAGE } from './own-files.ts';

/** Code that a page holds, with the name that a Content-Security-Policy knows it by. */
export type Inline = { readonly code: string; readonly source: string };

export function inline(code: string): Inline {
  return { code, source: `'sha256-${createHash('sha256').update(code).digest('base64')}'` };
}

type Head = { title: string; style: Inline; script?: Inline; stamp?: string };

/** A page up to its body. Its policy allows the page's own style and script, and nothing else at all. */
export function pageStart({ title, style, script, stamp = '' }: Head): string {
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${style.source}; script-src ${script?.source ?? "'none'"}`;
  const head = (
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content={policy} />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <style dangerouslySetInnerHTML={{ __html: style.code }} />
    </head>
  );
  return `${SIGNED_PAGE}${stamp} -->\n<html lang="en">${renderToString(head)}<body>`;
}

export const PAGE_END = '</body></html>\n';

// On a site, this stands in for the package `esbuild`: the same compiler, built as WebAssembly.
import * as esbuild from 'esbuild-wasm/esm/browser.js';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';

let started: Promise<void> | undefined;

export async function transform(
  source: string,
  options: esbuild.TransformOptions,
): Promise<esbuild.TransformResult> {
  await (started ??= esbuild.initialize({ wasmURL, worker: false }));
  return esbuild.transform(source, options);
}

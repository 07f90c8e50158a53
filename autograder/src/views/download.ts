/** Has the browser save a file. */
export function download(name: string, content: Blob): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name }).click();
}

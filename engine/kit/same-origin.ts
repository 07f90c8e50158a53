import type { IncomingMessage } from 'node:http';

/** Any port will do, so that one forwarded by ssh or from a container works. */
const THIS_COMPUTER = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Why a request is refused, if it is. Any site that the student has open can send requests to loopback. */
export function refusalOf({ method, headers }: IncomingMessage): string | undefined {
  const { host = '', origin } = headers;
  // Another name here means that some site has pointed its own name at this computer.
  if (!THIS_COMPUTER.test(host)) return 'The workbench answers only at 127.0.0.1 and localhost.';

  const isReading = method === 'GET' || method === 'HEAD';
  const isLink = isReading && headers['sec-fetch-mode'] === 'navigate';
  const isFromElsewhere = /^(cross|same)-site$/.test(headers['sec-fetch-site'] ?? '');
  const hasWrongOrigin = origin !== `http://${host}` && (origin !== undefined || !isReading);
  if (hasWrongOrigin || (isFromElsewhere && !isLink)) return "Only the workbench's own page may ask that.";
  return undefined;
}

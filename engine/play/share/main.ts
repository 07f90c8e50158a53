// The script of a shared file. It loads nothing, so the file works from a disk.
import { mountGame, mountLab, setHost } from '../index.ts';
import { h } from '../shell/dom.ts';
import { type Shared, SHARED_ID } from './shared.ts';
import '../page/page.css';
import './share.css';

/** The Worker's script. The build puts it here. */
declare const WORKER_CODE: string;

const { what, title, engine } = JSON.parse(document.getElementById(SHARED_ID)!.textContent) as Shared;
const script = URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' }));
setHost({
  engine: () => Promise.resolve(engine),
  onSave: () => () => {},
  startWorker: () => new Worker(script),
});

const main = h('main');
const footer = h('footer', {}, "Made with Tilework. This file holds its maker's answers to a course.");
document.title = title;
document.body.append(h('header', {}, h('h1', {}, title)), main, footer);

const seed = new URLSearchParams(location.search).get('seed') ?? undefined;
const options = { code: 'yours', seed, autofocus: true } as const;
if ('lab' in what) mountLab(main, { ...what, ...options });
else mountGame(main, { ...what, ...options, onQuit: () => {} });

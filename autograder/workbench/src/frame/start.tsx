import { render } from 'preact';
import { type Backend, setBackend } from '../course/backend.ts';
import { App } from './app.tsx';
import { rememberScrolling } from './scroll-memory.ts';
import '../styles/index.css';

/** Shows the workbench. Only its backend differs between `npm start` and a site. */
export function start(backend: Backend): void {
  setBackend(backend);
  rememberScrolling();
  render(<App />, document.getElementById('app')!);
}

import { render } from 'preact';
import { type Backend, setBackend } from '../course/backend.ts';
import { App } from './app.tsx';
import { keepPlaces } from './places.ts';
import '../styles/index.css';

/** Shows the workbench. Only its backend differs between `npm start` and a site. */
export function start(backend: Backend): void {
  setBackend(backend);
  keepPlaces();
  render(<App />, document.getElementById('app')!);
}

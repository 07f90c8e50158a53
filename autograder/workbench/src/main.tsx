import { render } from 'preact';
import { App } from './frame/app.tsx';
import './styles/index.css';

render(<App />, document.getElementById('app')!);

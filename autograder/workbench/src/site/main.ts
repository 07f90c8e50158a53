import { start } from '../frame/start.tsx';
import { siteBackend } from './backend.ts';

start(siteBackend());

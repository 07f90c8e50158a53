import { serverBackend } from './course/server.ts';
import { start } from './frame/start.tsx';

start(serverBackend());

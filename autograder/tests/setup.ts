// Runs before each test file. Tests run the source, and share what the command's build has worked out already.
import { kitRoot } from '@tilework/engine/kit/stages';
import { builtCommand } from '../bin/build.js';
import { useBuild } from '../src/support/build-cache.ts';

useBuild(await builtCommand(kitRoot()));

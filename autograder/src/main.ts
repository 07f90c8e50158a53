// Where a full kit's command starts.
import { KIT_COMMANDS } from './commands/lists/kit.ts';
import { runCommand } from './commands/lists/run.ts';

await runCommand(KIT_COMMANDS);

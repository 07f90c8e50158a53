// Where a handout's command starts.
import { runCommand } from './commands/lists/run.ts';
import { STUDENT_COMMANDS } from './commands/lists/students.ts';

await runCommand({ ...STUDENT_COMMANDS, test: () => import('./commands/test-work.ts') });

import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('build')
    .description('build @tilework/engine from the references into engine/dist (npm run build)')
    .action(async () => {
      const { buildEngine } = await import('@tilework/engine/kit/build');
      const kit = loadKit();
      const problems = await buildEngine(kit);
      console.log(
        problems.length > 0 ? problems.join('\n') : `Built engine/dist with ${kit.stages.length} stages.`,
      );
      process.exitCode = problems.length > 0 ? 1 : 0;
    });
}

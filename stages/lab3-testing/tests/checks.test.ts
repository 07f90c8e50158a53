import { testStage } from '@tilework/autograder/vitest';

await testStage(import.meta.url);

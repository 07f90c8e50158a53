import { testStage } from '@tilework/autograder/grading/vitest';

await testStage(import.meta.url);

import { InputError } from '@tilework/engine/assembly/input';
import { decodeText } from '@tilework/engine/kit/files';
import { parseYaml, type YamlFile } from '@tilework/engine/kit/yaml';
import { readInput } from '../support/input.ts';
import { policySchema, type PolicySettings } from './schema.ts';

const MAX_POLICY_MEGABYTES = 1;

export type PolicyFile = YamlFile<PolicySettings>;

export function parsePolicyFile(path: string, text: string): PolicyFile {
  return parseYaml(path, text, policySchema);
}

export function readPolicyText(path: string): string {
  const text = decodeText(readInput(path, '--policy', MAX_POLICY_MEGABYTES));
  // A failed save leaves an empty file, and that must not drop every override.
  if (text.trim() === '') throw new InputError(`${path} is empty. Restore it, or grade with --no-policy.`);
  return text;
}

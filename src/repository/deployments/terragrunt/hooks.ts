import { isSequence } from '../../../eval/value.ts';
import type { Block } from '../../../hcl/ast.ts';
import { blocksIn, type ConfigFile } from './config-file.ts';

/** A hook that `terragrunt plan` would run before the plan. */
export interface Hook {
  readonly name: string;
  /** It selects or creates a workspace, so without it a plan would read the wrong state. */
  readonly choosesWorkspace: boolean;
}

const BEFORE_PLAN = ['terragrunt-read-config', 'init-from-module', 'init'];

export function isHook({ type }: Pick<Block, 'type'>): boolean {
  return ['before_hook', 'after_hook', 'error_hook'].includes(type);
}

export function hooksBeforePlan(config: ConfigFile): Hook[] {
  return blocksIn(config, 'terraform').flatMap(({ file, block }) =>
    block.blocks.flatMap((hook) => {
      const words = (name: string): string[] => {
        const list = file.setting(hook, name);
        const items = list !== undefined && isSequence(list) ? list.items : [];
        return items.flatMap((item) => (typeof item === 'string' ? item.split(/\s+/) : []));
      };
      const commands = { before_hook: [...BEFORE_PLAN, 'plan'], after_hook: BEFORE_PLAN }[hook.type] ?? [];
      if (!words('commands').some((command) => commands.includes(command))) return [];
      return [
        { name: hook.labels[0] ?? '', choosesWorkspace: words('execute').some((word) => /workspace/i.test(word)) },
      ];
    }),
  );
}

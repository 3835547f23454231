import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { create } from 'zustand';
import { onEvent } from '../../api/client';

export const COMMAND_GROUPS = ['Session', 'Reading', 'Export', 'Sidebar', 'General'] as const;

/** One thing the user can do. The palette, the shortcut sheet, the keyboard and the application menu all run these. */
export interface Command {
  /** A `MENU_COMMAND` event runs the command whose id it names. */
  id: string;
  title: string;
  group: (typeof COMMAND_GROUPS)[number];
  /** One key press as tinykeys writes it: `$mod+f`, `Shift+?`, `j`. Without `$mod` it is ignored while typing. */
  shortcut?: string;
  icon?: LucideIcon;
  run: () => unknown;
}

/** While one of these has the focus, no command runs behind it. */
const OVERLAYS = '[role=dialog], [role=menu]';

export const useCommandList = create<Command[]>(() => []);

/** Offers commands for as long as the component is mounted. The list may be built anew on every render. */
export function useCommands(commands: Command[]): void {
  const signature = commands.map(({ id, title }) => `${id}:${title}`).join();
  const runLatest = useEffectEvent((id: string) => commands.find((command) => command.id === id)?.run());
  const register = useEffectEvent(() => {
    const added = commands.map((command) => ({ ...command, run: () => runLatest(command.id) }));
    useCommandList.setState((list) => [...list, ...added], true);
    return () => useCommandList.setState((list) => list.filter((command) => !added.includes(command)), true);
  });
  useEffect(() => register(), [signature]);
}

export function runCommand(id: string): void {
  useCommandList
    .getState()
    .findLast((command) => command.id === id)
    ?.run();
}

function runShortcut(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.isComposing || target.closest(OVERLAYS)) return;
  const isTyping = target.matches('input, textarea, select');
  const command = useCommandList.getState().findLast(({ shortcut }) => {
    if (!shortcut || (isTyping && !shortcut.includes('$mod'))) return false;
    return parseKeybinding(shortcut).some((press) => matchKeyBindingPress(event, press));
  });
  if (!command) return;
  event.preventDefault();
  command.run();
}

window.addEventListener('keydown', runShortcut);
onEvent('MENU_COMMAND', ({ command }) => {
  if (!document.activeElement?.closest(OVERLAYS)) runCommand(command);
});

import { readdirSync, realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import watcher, { type AsyncSubscription, type BackendType } from '@parcel/watcher';

/** Named, or the library first starts a process to look for Watchman. */
const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
};

interface Watch {
  identity: string | null;
  /** By folder: the root's own, and those of folders below it that the root's does not reach. */
  subscriptions: Map<string, Promise<AsyncSubscription | null>>;
}

/** One recursive watch for each of some folders, which need not exist. */
export class FolderWatches {
  private readonly watches = new Map<string, Watch>();
  private readonly onChange: (root: string, parts: string[]) => void;
  private readonly onEventsLost: () => void;

  /** `parts` is the changed path below `root`. */
  constructor(onChange: (root: string, parts: string[]) => void, onEventsLost: () => void) {
    this.onChange = onChange;
    this.onEventsLost = onEventsLost;
  }

  /** Whether a folder has appeared, gone or been replaced since `watch`. No event tells of that. */
  isStale(): boolean {
    return [...this.watches].some(([root, { identity }]) => identityOf(root) !== identity);
  }

  async watch(roots: string[]): Promise<void> {
    for (const [root, { identity, subscriptions }] of this.watches) {
      if (roots.includes(root) && identityOf(root) === identity) continue;
      this.watches.delete(root);
      await Promise.all([...subscriptions.values()].map(end));
    }
    for (const root of roots.filter((path) => !this.watches.has(path))) {
      const watch: Watch = { identity: identityOf(root), subscriptions: new Map() };
      this.watches.set(root, watch);
      // A folder that cannot be watched is still read by each whole sync.
      const subscription = this.subscribe(root, watch).catch(() => null);
      watch.subscriptions.set(root, subscription);
      await subscription;
    }
  }

  private async subscribe(root: string, watch: Watch): Promise<AsyncSubscription> {
    // Events name real paths, and the store knows files by the path in the settings.
    const realRoot = realpathSync.native(root);
    const options = { backend: BACKENDS[process.platform] };
    const announce = (path: string) => this.onChange(root, relative(realRoot, path).split(sep));
    const listener: Parameters<typeof watcher.subscribe>[1] = (error, events) => {
      if (this.watches.get(root) !== watch) return;
      if (error) this.onEventsLost();
      for (const { type, path } of events) {
        announce(path);
        // On Linux the library misses the folders that a new folder already holds, as `<id>/subagents` is made.
        if (type !== 'create' || options.backend !== 'inotify' || !holdsFolder(path)) continue;
        const added = end(watch.subscriptions.get(path))
          .then(() => watcher.subscribe(path, listener, options))
          .catch(() => null)
          .finally(() => announce(path));
        watch.subscriptions.set(path, added);
      }
    };
    return watcher.subscribe(realRoot, listener, options);
  }
}

/** The watch of a deleted folder has ended by itself. */
async function end(subscription: Promise<AsyncSubscription | null> | undefined): Promise<void> {
  await (await subscription)?.unsubscribe().catch(() => {});
}

function holdsFolder(path: string): boolean {
  try {
    return readdirSync(path, { withFileTypes: true }).some((entry) => entry.isDirectory());
  } catch {
    return false;
  }
}

function identityOf(folder: string): string | null {
  try {
    const { dev, ino, birthtimeMs } = statSync(folder);
    return `${dev}:${ino}:${birthtimeMs}`;
  } catch {
    return null;
  }
}

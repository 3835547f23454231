import { randomUUID } from 'node:crypto';
import { SHARE_DESTINATION_NAMES, type Share, type shareChannels } from '../../shared/channels/share';
import { AppError } from '../../shared/errors';
import type { Core } from '../core';
import { recordExport } from '../db/queries-export-history';
import { getMainCopy } from '../db/queries-sessions';
import { listShares, type StoredShare } from '../db/queries-shares';
import { publishGist, readGithubAccount, saveGithubToken, withdrawGist } from '../share/gists';
import { Links } from '../share/links';
import type { Snapshot } from '../share/snapshot';
import type { Handlers } from './handlers';

/** Enough for a few windows, each with its dialog open. */
const PREVIEWS_KEPT = 4;

/** Also serves the links that are live, for as long as they are. */
export function createShareHandlers(core: Core): Handlers<typeof shareChannels> {
  const { store, host } = core;
  const links = new Links(core);
  const previews = new Map<string, Snapshot>();
  const describe = (share: StoredShare): Share => {
    const { locator, ...facts } = share;
    const url = share.destination === 'gist' ? locator : links.urlOf(share);
    return { ...facts, url, title: getMainCopy(store, share.sessionId)?.title ?? null };
  };

  return {
    async SHARE_PREVIEW({ id, destination, includeImages }, { job }) {
      const snapshot = await core.tasks.run('takeShareSnapshot', { id, destination, includeImages }, job);
      const previewId = randomUUID();
      previews.set(previewId, snapshot);
      for (const old of [...previews.keys()].slice(0, -PREVIEWS_KEPT)) previews.delete(old);
      const { content, byteLength, size, masked, imageCount } = snapshot;
      return { previewId, content, byteLength, size, masked, imageCount };
    },

    async SHARE_PUBLISH({ previewId, hours }) {
      const snapshot = previews.get(previewId);
      if (!snapshot || !getMainCopy(store, snapshot.sessionId)) {
        throw new AppError('not-found', 'This preview is out of date. Open Share… again.');
      }
      const { destination, sessionId, byteLength } = snapshot;
      const share = await (destination === 'gist' ? publishGist(core, snapshot) : links.publish(snapshot, hours));
      previews.delete(previewId);
      recordExport(store, { at: host.now(), sessionId, destination: SHARE_DESTINATION_NAMES[destination], byteLength });
      return describe(share);
    },

    async SHARE_LIST() {
      await links.listener.review();
      return { shares: listShares(store).map(describe), problem: links.listener.problem };
    },

    async SHARE_WITHDRAW({ shareId }) {
      const share = listShares(store).find(({ id }) => id === shareId);
      if (share) await (share.destination === 'gist' ? withdrawGist(core, share.id) : links.withdraw(share.id));
    },

    GITHUB_ACCOUNT: async () => ({ login: (await readGithubAccount(host))?.login ?? null }),
    GITHUB_SET_TOKEN: ({ token }) =>
      token === null ? host.secrets.remove('github-account') : saveGithubToken(host, token),
  };
}

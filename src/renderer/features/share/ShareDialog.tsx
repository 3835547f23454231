import { ShieldCheck, Users } from 'lucide-react';
import { useState } from 'react';
import type { Share, ShareDestination, SharePreview } from '../../../shared/channels/share';
import { formatBytes, pluralize } from '../../../shared/format-values';
import { invoke } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { Segmented, Select } from '../../ui/fields';
import { Loaded } from '../../ui/states';
import { useSubmit } from '../../ui/use-submit';
import { copyText } from '../exports/copy';
import { GithubTokenForm } from './GithubTokenForm';
import './share.css';
import { ShareList } from './ShareList';

const DESTINATIONS = [
  ['link', 'Link on this network'],
  ['gist', 'Secret gist'],
] as const;

const LIFETIMES = [
  ['1', 'Expires in 1 hour'],
  ['24', 'Expires in 1 day'],
  ['168', 'Expires in 7 days'],
  ['720', 'Expires in 30 days'],
] as const;

const AUDIENCES: Record<ShareDestination, string> = {
  link: 'Anyone who has the link and can reach this computer can open it, while Omniscio is running. It travels unencrypted.',
  gist: 'A secret gist is unlisted, not private: anyone on the internet who has the link can read it, until you withdraw it.',
};

/** The frame may not open windows, so this makes links inert. The rule spares it laying out a long page at once. */
const PREVIEW_ADDITIONS =
  '<base target="_blank"><style>html { font-size: 13px } section { content-visibility: auto; contain-intrinsic-size: auto 20em }</style>';

export function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [share, setShare] = useState<Share | null>(null);
  if (share) return <Published share={share} onClose={onClose} />;
  return <Draft id={id} onPublished={setShare} onClose={onClose} />;
}

function Draft({ id, onPublished, onClose }: { id: string; onPublished: (share: Share) => void; onClose: () => void }) {
  const [destination, setDestination] = useState<ShareDestination>('link');
  const [hours, setHours] = useState<(typeof LIFETIMES)[number][0]>('24');
  const [includeImages, setIncludeImages] = useState(false);
  const isLink = destination === 'link';
  const query = useQuery('SHARE_PREVIEW', { id, destination, includeImages: isLink && includeImages });
  const github = useQuery('GITHUB_ACCOUNT', isLink ? null : {});
  const login = github.data?.login;
  const preview = query.data;
  const { onSubmit, isBusy, failure } = useSubmit(async () => {
    if (preview) onPublished(await invoke('SHARE_PUBLISH', { previewId: preview.previewId, hours: Number(hours) }));
  });

  return (
    <Dialog
      title="Share a snapshot"
      description="A read-only copy of the conversation as it is now. Later messages are not added."
      className="share-dialog"
      onClose={onClose}
    >
      <div className="share-options">
        <Segmented label="Destination" value={destination} options={DESTINATIONS} onChange={setDestination} />
        {isLink && <Select label="Expiry" value={hours} options={LIFETIMES} onChange={setHours} />}
      </div>
      <div className="share-preview">
        <Loaded query={query} failure="This session cannot be shared">
          {({ content, previewId }) =>
            isLink ? (
              <iframe key={previewId} title="Preview" sandbox="" srcDoc={content + PREVIEW_ADDITIONS} />
            ) : (
              <textarea aria-label="Preview" readOnly value={content} />
            )
          }
        </Loaded>
      </div>
      <ul className="plain-list share-notes">
        <li>
          <Users />
          {AUDIENCES[destination]}
        </li>
        <li>
          <ShieldCheck />
          {preview ? describeMasking(preview) : '…'}
        </li>
      </ul>
      {isLink && (includeImages || Boolean(preview?.imageCount)) && (
        <label className="share-images">
          <input type="checkbox" checked={includeImages} onChange={(event) => setIncludeImages(event.target.checked)} />
          Include images, which cannot be masked
        </label>
      )}
      {!isLink && !github.isLoading && !login && <GithubTokenForm onSaved={github.reload} />}
      <form onSubmit={onSubmit}>
        {failure}
        <DialogActions>
          <span className="facts grow share-size">
            {preview && <span>{pluralize(preview.size.words, 'word')}</span>}
            {preview && <span>{formatBytes(preview.byteLength)}</span>}
            {!isLink && preview && preview.imageCount > 0 && (
              <span>{pluralize(preview.imageCount, 'image')} left out</span>
            )}
          </span>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!preview || isBusy || (!isLink && !login)}>
            {isLink ? 'Create link' : `Create gist${login ? ` as ${login}` : ''}`}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function describeMasking({ masked }: SharePreview): string {
  const total = masked.reduce((sum, { count }) => sum + count, 0);
  const caution = 'Read the preview for anything else that is private.';
  if (total === 0) return `No secrets were found to mask. ${caution}`;
  const kinds = masked.map(({ kind, count }) => `${kind} (${count})`).join(', ');
  return `${pluralize(total, 'secret')} masked: ${kinds}. ${caution}`;
}

function Published({ share, onClose }: { share: Share; onClose: () => void }) {
  const url = share.url ?? '';
  return (
    <Dialog title="Shared" description={AUDIENCES[share.destination]} className="shared-dialog" onClose={onClose}>
      <div className="share-field">
        <input className="input" aria-label="Link" readOnly value={url} onFocus={(event) => event.target.select()} />
        <Button variant="primary" onClick={() => copyText(url, 'Copied link')}>
          Copy link
        </Button>
      </div>
      <div className="field">
        <span>Shares of this session</span>
        <ShareList sessionId={share.sessionId} onWithdrawn={(shareId) => shareId === share.id && onClose()} />
      </div>
    </Dialog>
  );
}

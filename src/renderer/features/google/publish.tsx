import { toast } from 'sonner';
import { pluralize } from '../../../shared/format-values';
import { formatApproxTokens } from '../../../shared/token-estimate';
import { invoke } from '../../api/client';
import { ExternalLink } from '../../ui/ExternalLink';
import { attempt } from '../../ui/toasts';
import { copyText } from '../exports/copy';
import { withProgressToast } from '../exports/job-toast';
import { openSettings } from '../settings/open-settings';

export function handlePublishToGoogleDocs(id: string): Promise<void> {
  return attempt('Could not export to Google Docs', async () => {
    if ((await invoke('GOOGLE_STATUS', {})).email === null) {
      toast('Sign in to Google first');
      return openSettings('google');
    }
    const { docs, size, maskedSecrets, imagesLeftOut } = await withProgressToast('Exporting to Google Docs…', (jobId) =>
      invoke('SESSION_PUBLISH_GOOGLE_DOCS', { id, jobId }),
    );
    const isSplit = docs.length > 1;
    const copyLinks = () => void copyText(docs.map(({ url }) => url).join('\n'));
    const facts = [`${formatApproxTokens(size.tokens)} tokens`, `${pluralize(maskedSecrets, 'secret')} masked`];
    if (imagesLeftOut > 0) facts.push(`${pluralize(imagesLeftOut, 'image')} left out`);
    toast.success(`Exported to Google Docs${isSplit ? ` in ${docs.length} parts` : ''}`, {
      description: (
        <>
          <p>{facts.join(' · ')}</p>
          {docs.map(({ url }, index) => (
            <p key={url}>
              <ExternalLink href={url}>{isSplit ? `Open part ${index + 1}` : 'Open the Doc'}</ExternalLink>
            </p>
          ))}
        </>
      ),
      action: { label: isSplit ? 'Copy links' : 'Copy link', onClick: copyLinks },
      duration: 30_000,
    });
  });
}

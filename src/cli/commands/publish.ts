import { Option, type Command } from 'commander';
import type { Host } from '../../main/host';
import { pluralize } from '../../shared/format-values';
import { formatSizeLine } from '../../shared/token-estimate';
import { note, print, printJson, withProgress } from '../output';
import { syncSession, withCore } from '../with-core';

interface PublishOptions {
  images?: true;
  redact: boolean;
  json?: true;
}

export function addPublishCommand(program: Command, host: Host): void {
  program
    .command('publish')
    .description('make a new Google Doc of a session, with secrets masked, and print its link')
    .argument('<id>', 'a session id, a unique start of one, or the path of a log')
    .addOption(new Option('--to <destination>', 'where to publish').choices(['google-docs']).makeOptionMandatory())
    .option('--images', 'include images, which cannot be masked')
    .option('--no-redact', 'do not mask secrets')
    .option('--json', 'print JSON')
    .action((id: string, options: PublishOptions) => publish(host, id, options));
}

function publish(host: Host, id: string, { images, redact, json }: PublishOptions): Promise<void> {
  return withCore(host, async (archive) => {
    const { publishToGoogleDocs } = await import('../../main/google/publish');
    const { core, session } = await syncSession(archive, id);
    const request = { id: session.id, redact, includeImages: images ?? false };
    const outcome = await withProgress('Publishing', (onProgress) =>
      publishToGoogleDocs(core, request, { onProgress }),
    );
    if (json) return printJson(outcome);
    const { docs, size, maskedSecrets, imagesLeftOut } = outcome;
    for (const { url } of docs) print(url);
    note(`${formatSizeLine(size)} · ${redact ? `${pluralize(maskedSecrets, 'secret')} masked` : 'unredacted'}`);
    if (docs.length > 1) note(`Too long for one Doc, so it is in ${docs.length} parts.`);
    if (imagesLeftOut > 0) note(`${pluralize(imagesLeftOut, 'image')} left out; --images includes them.`);
  });
}

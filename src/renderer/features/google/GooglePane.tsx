import { useRef, useState, type ChangeEvent } from 'react';
import type { GoogleStatus } from '../../../shared/channels/google';
import { cancelJob, invoke, newJobId } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { Button } from '../../ui/Button';
import { ExternalLink } from '../../ui/ExternalLink';
import { Loaded } from '../../ui/states';
import { attempt } from '../../ui/toasts';
import { PreferenceSwitch, saveSettings, SettingRow, SettingSection, SettingSwitch } from '../settings/setting-parts';
import './google.css';

/** A client file is a few hundred bytes. More than this is some other file, and need not be read to be refused. */
const MAX_CLIENT_FILE_BYTES = 65_536;

interface PartProps {
  status: GoogleStatus;
  onChanged: () => void;
}

export function GooglePane() {
  const query = useQuery('GOOGLE_STATUS', {});
  return (
    <>
      <PreferenceSwitch
        name="googleDocsExportEnabled"
        title="Google Docs Export"
        description="Adds Export to Google Docs to a session’s menu. Secrets are masked before anything is sent."
      />
      <ImagesSwitch />
      <Loaded query={query}>
        {(status) => (
          <>
            <Account status={status} onChanged={query.reload} />
            {status.email === null && <Client status={status} onChanged={query.reload} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function ImagesSwitch() {
  const { data, reload } = useQuery('SETTINGS_GET', {});
  return (
    <SettingSwitch
      title="Include images"
      description="Images cannot be masked, so a screenshot may show a secret."
      isOn={data?.googleDocsIncludeImages ?? false}
      onChange={(checked) => saveSettings({ googleDocsIncludeImages: checked }).then(reload)}
    />
  );
}

function Account({ status: { clientId, email }, onChanged }: PartProps) {
  const [pending, setPending] = useState<{ url: string; jobId: string } | null>(null);
  const signIn = async () => {
    const { url } = await invoke('GOOGLE_SIGN_IN_START', {});
    const jobId = newJobId();
    setPending({ url, jobId });
    // The desktop hands this to the system browser.
    window.open(url, '_blank', 'noreferrer');
    await invoke('GOOGLE_SIGN_IN_FINISH', { jobId }).finally(() => setPending(null));
    onChanged();
  };
  const signOut = () => invoke('GOOGLE_SIGN_OUT', {}).then(onChanged);

  if (email !== null) {
    return (
      <SettingRow title="Google account" description={`Signed in as ${email}, for the app and the command line.`}>
        <Button onClick={() => attempt('Could not sign out', signOut)}>Sign out</Button>
      </SettingRow>
    );
  }
  if (pending) {
    const description = (
      <>
        Waiting for you to finish in the browser. <ExternalLink href={pending.url}>Open the sign-in page</ExternalLink>
      </>
    );
    return (
      <SettingRow title="Google account" description={description}>
        <Button onClick={() => cancelJob(pending.jobId)}>Cancel</Button>
      </SettingRow>
    );
  }
  const description = clientId ? 'Omniscio can reach only the files that it creates.' : 'Add an OAuth client first.';
  return (
    <SettingRow title="Google account" description={description}>
      <Button variant="primary" disabled={!clientId} onClick={() => attempt('Could not sign in', signIn)}>
        Sign in
      </Button>
    </SettingRow>
  );
}

function Client({ status: { clientId }, onChanged }: PartProps) {
  const picker = useRef<HTMLInputElement>(null);
  const onChosen = ({ target }: ChangeEvent<HTMLInputElement>) =>
    attempt('Could not use the file', async () => {
      const fileText = await target.files?.[0]?.slice(0, MAX_CLIENT_FILE_BYTES).text();
      // Else choosing the same file again would go unnoticed.
      target.value = '';
      if (fileText !== undefined) await invoke('GOOGLE_SET_CLIENT', { fileText }).then(onChanged);
    });
  return (
    <SettingSection
      title="OAuth client"
      description="Omniscio ships without one. Making your own is free, and done once."
    >
      <ol className="google-guide">
        <li>
          In Google’s console,{' '}
          <ExternalLink href="https://console.cloud.google.com/projectcreate">create a project</ExternalLink> and{' '}
          <ExternalLink href="https://console.cloud.google.com/apis/library/drive.googleapis.com">
            enable the Drive API
          </ExternalLink>
          .
        </li>
        <li>
          Set up its <ExternalLink href="https://console.cloud.google.com/auth/overview">consent screen</ExternalLink>,
          then publish the app under Audience. While it is in Testing, a sign-in lasts seven days.
        </li>
        <li>
          <ExternalLink href="https://console.cloud.google.com/auth/clients">Create a client</ExternalLink> of the type
          Desktop app, and download its JSON file.
        </li>
      </ol>
      <div className="google-client">
        <Button onClick={() => picker.current?.click()}>
          {clientId ? 'Replace client file…' : 'Choose client file…'}
        </Button>
        <span className="facts truncate">{clientId}</span>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onChosen} />
      </div>
    </SettingSection>
  );
}

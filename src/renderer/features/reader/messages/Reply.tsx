import { ListTodo, Paperclip, Wrench } from 'lucide-react';
import { useMemo } from 'react';
import { splitToolLines } from '../../../../shared/agent-content-markers';
import { formatBytes, pluralize } from '../../../../shared/format-values';
import type { MessageOf } from '../../../../shared/model/message';
import { LongText } from '../text/LongText';
import { Markdown } from '../text/Markdown';
import { Terminal } from '../text/Terminal';
import { useFold } from '../thread/context';
import { foldKey } from '../thread/view';
import { FoldButton } from './FoldButton';
import { Images } from './Images';
import { MessageActions, MessageFrame } from './MessageFrame';
import { SpeakerLine } from './SpeakerLine';

export function Reply({ message, showsSpeaker }: { message: MessageOf<'reply'>; showsSpeaker: boolean }) {
  const { seq, at, text, isPlan, files = [] } = message;
  return (
    <MessageFrame message={message} className="reply">
      {showsSpeaker && <SpeakerLine speaker="claude" at={at} />}
      {!message.isRewound && <MessageActions seq={seq} />}
      <div className={isPlan ? 'reply-plan' : undefined}>
        {isPlan && (
          <p className="card-label">
            <ListTodo />
            Proposed plan
          </p>
        )}
        {files.map(({ path, size, imageType }, index) => (
          <div key={index} className="sent-file">
            <p>
              <Paperclip />
              Sent <code>{path}</code>
              {size !== null && <span>{formatBytes(size)}</span>}
            </p>
            {imageType && <Images seq={seq} indexes={[index]} label="Sent image" />}
          </div>
        ))}
        <LongText text={text} seq={seq} isSearched lines={200}>
          {(shown) => <Prose seq={seq} text={shown} />}
        </LongText>
      </div>
    </MessageFrame>
  );
}

function Prose({ seq, text }: { seq: number; text: string }) {
  const { prose, toolLines } = useMemo(() => splitToolLines(text), [text]);
  const [isOpen, toggle] = useFold(foldKey.message(seq));
  return (
    <>
      <Markdown text={prose} />
      {toolLines.length > 0 && (
        <FoldButton icon={Wrench} isOpen={isOpen} onClick={toggle}>
          {pluralize(toolLines.length, 'tool line')}
        </FoldButton>
      )}
      {toolLines.length > 0 && isOpen && (
        <div className="panel">
          <Terminal text={toolLines.join('\n')} />
        </div>
      )}
    </>
  );
}

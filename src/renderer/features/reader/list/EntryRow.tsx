import { Check, Undo2 } from 'lucide-react';
import { memo, type MouseEvent } from 'react';
import type { Message } from '../../../../shared/model/message';
import type { ReaderEntry } from '../../../../shared/reader-entries';
import { pluralize } from '../../../../shared/format-values';
import { FoldButton } from '../messages/FoldButton';
import { MessageView } from '../messages/MessageView';
import { SpeakerLine } from '../messages/SpeakerLine';
import { useData, useEntryMessages, useFold, useThread, useTurnCount, useView } from '../thread/context';
import { messagesIn, type ThreadData } from '../thread/data';
import { foldKey, selectedTurns, withTurnPicked } from '../thread/view';
import { ActivityRun } from '../tools/ActivityRun';

export const EntryRow = memo(function EntryRow({ entry, index }: { entry: ReaderEntry; index: number }) {
  const messages = useEntryMessages(entry);
  const startsAnswer = useData((data) => isStartOfAnswer(data, index));
  const isSelecting = useView((view) => view.selection !== null);
  const [first] = messages;
  if (!first) return <div className="entry-placeholder" />;

  return (
    <div className="entry" data-type={entry.type} data-starts-answer={startsAnswer}>
      {entry.type === 'rewound' ? (
        <RewoundBranch from={entry.from} messages={messages} />
      ) : entry.type === 'activity' ? (
        <>
          {startsAnswer && <SpeakerLine speaker="claude" at={first.at} />}
          <ActivityRun from={entry.from} messages={messages} />
        </>
      ) : (
        <MessageView message={first} showsSpeaker={startsAnswer} />
      )}
      {isSelecting && (entry.type === 'prompt' || entry.type === 'reply') && <TurnPicker entry={entry} />}
    </div>
  );
});

/** Claude is named once above all that it did for a prompt, whether that starts with prose or with a tool. */
function isStartOfAnswer(data: ThreadData, index: number): boolean {
  const entries = data.opened?.entries ?? [];
  const isClaudes = ({ type, from, to }: ReaderEntry) =>
    type === 'reply' || (type === 'activity' && (from < to || messagesIn(data, from, to)[0]?.kind !== 'output'));
  const entry = entries[index];
  if (!entry || !isClaudes(entry)) return false;
  let before = index - 1;
  while (entries[before]?.type === 'notice') before--;
  const previous = entries[before];
  return !previous || !isClaudes(previous);
}

const isSpoken = ({ kind }: Message) => kind === 'prompt' || kind === 'reply';

function RewoundBranch({ from, messages }: { from: number; messages: Message[] }) {
  const [isOpen, toggle] = useFold(foldKey.branch(from));
  return (
    <div className="rewound" tabIndex={-1}>
      <FoldButton icon={Undo2} isOpen={isOpen} onClick={toggle}>
        <span className="fold-name">Rewound</span>
        <span className="truncate">{pluralize(messages.length, 'message')} that the conversation went back on</span>
      </FoldButton>
      {isOpen && (
        <div className="rewound-body">
          {messages.map((message, index) => (
            <MessageView
              key={message.seq}
              message={message}
              showsSpeaker={messages.slice(0, index).findLast(isSpoken)?.kind !== 'reply'}
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** Covers its row while turns are being chosen. Only the row that opens a turn is a stop for the keyboard. */
function TurnPicker({ entry: { turn, opensTurn } }: { entry: ReaderEntry }) {
  const { view } = useThread();
  const turnCount = useTurnCount();
  const selection = useView((state) => state.selection);
  if (!selection) return null;
  const { from, to } = selectedTurns(selection, turnCount);
  const pick = (event: MouseEvent) => view.setState({ selection: withTurnPicked(selection, turn, event.shiftKey) });
  return (
    <button
      type="button"
      className="turn-picker"
      aria-label={`Turn ${turn}`}
      aria-pressed={turn >= from && turn <= to}
      {...(!opensTurn && { tabIndex: -1, 'aria-hidden': true })}
      onClick={pick}
    >
      {opensTurn && (
        <span className="turn-picker-mark">
          {turn}
          <Check />
        </span>
      )}
    </button>
  );
}

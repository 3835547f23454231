import {
  Bell,
  ChevronRight,
  CircleAlert,
  CircleStop,
  FoldVertical,
  Info,
  SquareSlash,
  type LucideIcon,
} from 'lucide-react';
import { cleanText } from '../../../../shared/clean-text';
import type { MessageOf, NoticeForm } from '../../../../shared/model/message';
import { formatCompact } from '../../../../shared/format-values';
import { LongText } from '../text/LongText';
import { Markdown } from '../text/Markdown';
import { useFold } from '../thread/context';
import { foldKey } from '../thread/view';
import { SubagentButton } from '../tools/ActivityRow';
import { MessageFrame } from './MessageFrame';
import { Timestamp } from './SpeakerLine';
import './system-rows.css';

const NOTICE_ICONS: Record<NoticeForm, LucideIcon> = {
  command: SquareSlash,
  error: CircleAlert,
  interrupt: CircleStop,
  task: Bell,
  info: Info,
};

export function Notice({ message }: { message: MessageOf<'notice'> }) {
  const { seq, form, text, agentId } = message;
  const Icon = NOTICE_ICONS[form];
  return (
    <MessageFrame message={message} className={`notice notice-${form}`}>
      <Icon />
      <div className="notice-text">
        <LongText text={text} seq={seq} isSearched lines={3}>
          {(shown) => <div className="verbatim">{cleanText(shown)}</div>}
        </LongText>
      </div>
      <SubagentButton lane={agentId} seq={seq} />
    </MessageFrame>
  );
}

export function Compaction({ message }: { message: MessageOf<'compaction'> }) {
  const { seq, at, text, trigger, tokensBefore } = message;
  const [isOpen, toggle] = useFold(foldKey.message(seq));
  return (
    <MessageFrame message={message} className="compaction">
      <div className="compaction-divider">
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          <FoldVertical />
          {trigger === 'auto' ? 'Compacted automatically' : 'Compacted'}
          {tokensBefore !== null && <span className="muted truncate">from {formatCompact(tokensBefore)} tokens</span>}
          <ChevronRight className="fold-chevron" />
        </button>
      </div>
      {isOpen && (
        <div className="compaction-summary">
          <p className="card-label">
            Summary that Claude kept <Timestamp at={at} />
          </p>
          <LongText text={text || 'The log holds no summary.'} seq={seq} isSearched lines={200}>
            {(shown) => <Markdown text={shown} />}
          </LongText>
        </div>
      )}
    </MessageFrame>
  );
}

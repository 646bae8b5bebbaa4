import type { UnfiledReason } from '../../../core/contract/hiring-vocabulary.js';

export type MailOutcome = 'filed' | UnfiledReason;

export interface ReplyTables {
  /** How far a mailbox has been read. Its id is a hash of the server, the user and the folder. */
  mailboxes: {
    id: string;
    uidValidity: string;
    lastUid: string;
    readAt: string | null;
    failingSince: string | null;
    problem: string | null;
  };
  /** A hash of each mail that has been dealt with, written together with what it caused. So no mail counts twice. */
  receivedMails: { id: string; outcome: MailOutcome; createdAt: string };
}

export type MailboxRow = ReplyTables['mailboxes'];

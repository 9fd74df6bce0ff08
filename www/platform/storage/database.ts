// The IndexedDB database of the player's matches and journal.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JournalUpdate, ListEntry, MatchWrite, StoredMatch } from "../../generated/app.js";

const NAME = "shesh-besh-library";
/** A change to `MatchSummary` needs a new version, whose upgrade makes the summaries again. */
const VERSION = 1;
const STORES = ["matches", "summaries", "current", "journal"] as const;
/** Safari can leave a request to open a database unanswered. */
const OPENING_TIMEOUT_MS = 5_000;
export const JOURNAL = "journal";

interface Schema extends DBSchema {
  matches: { key: string; value: StoredMatch };
  summaries: {
    key: string;
    value: ListEntry;
    indexes: { order: number; commitment: string; address: string; unratedSince: number };
  };
  /** The ID of the match that each page resumes. */
  current: { key: string; value: string };
  journal: { key: string; value: string };
}

export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<Schema, typeof STORES, Mode>;

let hasOpened = false;

/** Whether this page has had the database open. If so, a failure is no sign that it is forbidden, or that it is empty. */
export function hasEverOpened(): boolean {
  return hasOpened;
}

/** Returns `undefined` if the database is forbidden, or does not exist yet. Reading never creates it. */
export function read<T>(work: (transaction: Transaction<"readonly">) => Promise<T>): Promise<T | undefined> {
  return transact("readonly", work).catch(() => undefined);
}

/** A page's first opening of the database takes several times as long as the next, so it can be done ahead of need. */
export function warmUpDatabase(): void {
  void read(() => Promise.resolve());
}

/** Does all of `work` or none. It rejects if storage is full or forbidden. */
export function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return transact("readwrite", work);
}

export async function putMatch(transaction: Transaction, { stored, entry }: MatchWrite): Promise<void> {
  await Promise.all([transaction.objectStore("matches").put(stored), transaction.objectStore("summaries").put(entry)]);
}

export async function putJournal(transaction: Transaction, { text, unreadable }: JournalUpdate): Promise<void> {
  const journal = transaction.objectStore("journal");
  for (const [index, each] of unreadable.entries()) await journal.put(each, `set-aside:${Date.now()}:${index}`);
  await journal.put(text, JOURNAL);
}

/** The database is opened afresh each time, since Safari drops a connection that has been in the background. */
async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const timeout = new Promise<never>((_, fail) => setTimeout(fail, OPENING_TIMEOUT_MS));
  const database = await Promise.race([open(mode === "readwrite"), timeout]);
  hasOpened = true;
  try {
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const working = work(transaction).catch((error: unknown) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } finally {
    database.close();
  }
}

function open(mayCreate: boolean): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      if (!mayCreate) return transaction.abort();
      database.createObjectStore("matches", { keyPath: "id" });
      const summaries = database.createObjectStore("summaries", { keyPath: "id" });
      summaries.createIndex("order", "order");
      for (const name of ["commitment", "address", "unratedSince"] as const) {
        summaries.createIndex(name, `summary.${name}`);
      }
      database.createObjectStore("current");
      database.createObjectStore("journal");
    },
  });
}

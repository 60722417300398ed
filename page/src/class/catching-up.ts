// Compare a pupil's games in this browser with the teacher's folder, and carry each difference over.
//
// A record notes what the folder last had of it. If only one side has new work since, that side
// wins. If both have, this browser's game goes on as a copy. No clock of the pupil's is trusted.

import type { Catalogue } from "../catalogue";
import { isPastKeeping } from "../store/bin";
import {
  eraseGame,
  type GameRecord,
  listRecords,
  moveGame,
  noteCopied,
  readGame,
  readRecord,
  replaceGame,
  UNWORKED,
} from "../store/database";
import { copyOf, type KeptGame } from "../store/kept-game";
import { gameId, nameInId, owns, type Pupil } from "../store/pupils";
import { unwrap, versionOf, wrap } from "./parcels";
import { Away, type Listed, Refused, type TeachersFolder } from "./teachers-folder";

const MOST_UNANSWERED = 50;
const TOO_BIG_RETRY_MS = 60_000;

/** The name that the folder knows a game by, if it has been deleted or brought back since. */
function oldNameOf({ id, copied }: GameRecord): string | undefined {
  return copied && copied.name !== nameInId(id) ? copied.name : undefined;
}

const revisionsOf = ({ copied }: GameRecord) => copied?.revisions ?? [UNWORKED];
const isCopied = (record: GameRecord) => record.copied?.version === versionOf(record);
const hasNewWork = (record: GameRecord) => record.revision !== revisionsOf(record)[0];

export class CatchingUp {
  /** The game that is open in this tab. */
  open: KeptGame | null = null;
  /** By name. These are not sent again and again, for they may be big. */
  private readonly refused = new Map<string, { version: string; why: Refused; until: number }>();

  constructor(
    private readonly folder: TeachersFolder,
    private readonly pupil: Pupil,
    private readonly catalogue: Catalogue,
  ) {}

  /** Gives what went wrong with each game, by its id. It rejects if nothing can be copied. */
  async run(): Promise<Map<string, Error>> {
    const troubles = new Map<string, Error>();
    const attempt = (id: string, work: Promise<void>) =>
      work.catch((error) => {
        if (error instanceof Away) throw error;
        troubles.set(id, error);
      });
    // Deletions go first, because a lesson that was deleted may have been begun again.
    const moved = (await this.records()).filter(oldNameOf);
    for (const { id } of moved) await attempt(id, this.send(id));

    const records = await this.records();
    const { games, gone } = await this.folder.list();
    const stillToMove = records.filter(oldNameOf).filter(({ deleted }) => deleted);
    for (const record of records.filter((each) => !stillToMove.includes(each))) {
      const name = nameInId(record.id);
      const listed = games.find(({ id }) => id === name);
      troubles.delete(record.id);
      await attempt(record.id, this.settle(record, listed, gone[name]));
    }
    const known = records.flatMap((record) => [nameInId(record.id), oldNameOf(record)]);
    for (const { id: name, deleted } of games.filter(({ id }) => !known.includes(id))) {
      if (!isPastKeeping(deleted)) await attempt(gameId(this.pupil, name), this.fetch(name));
    }
    return troubles;
  }

  /** Try again with games that were refused, because the pupil may have made room. */
  forgetRefusals(): void {
    this.refused.clear();
  }

  /** The folder's copy goes first, or it would be fetched again. */
  async erase(id: string): Promise<void> {
    const record = await readRecord(id);
    if (!record) return;
    for (const name of new Set([nameInId(id), oldNameOf(record) ?? nameInId(id)])) {
      await this.folder.erase(name, [...revisionsOf(record), record.revision]);
    }
    await eraseGame(id);
    this.forgetRefusals();
  }

  private async records(): Promise<GameRecord[]> {
    return (await listRecords()).filter(({ id }) => owns(this.pupil, id));
  }

  private async settle(record: GameRecord, listed: Listed | undefined, goneAt = 0) {
    const { id, revision, copied } = record;
    // The folder goes back in time when the teacher restores it from a backup.
    const isOlder = (listed?.time ?? goneAt) < (copied?.time ?? 0);
    if (!listed) return isCopied(record) && !isOlder ? eraseGame(id, revision) : this.send(id);
    if ([UNWORKED, revision, ...revisionsOf(record)].includes(listed.revision)) {
      if (listed.revision !== revision || !isCopied(record)) await this.send(id);
      else if (listed.version !== copied?.version) await this.fetch(listed.id, record);
    } else if (revision !== UNWORKED && (hasNewWork(record) || isOlder || oldNameOf(record))) {
      await this.keepBoth(record);
    } else await this.fetch(listed.id, record);
  }

  private async keepBoth(record: GameRecord): Promise<void> {
    const copy = await copyOf(this.pupil, record);
    const to = { ...copy, copied: oldNameOf(record) ? record.copied : undefined };
    await (this.open?.record.id === record.id ? this.open.moveTo(to) : moveGame(record.id, to));
    await this.fetch(nameInId(record.id));
    await this.send(copy.id);
  }

  private async send(id: string): Promise<void> {
    const stored = await readGame(id);
    if (!stored) return;
    const { record } = stored;
    const { revision } = record;
    const [name, version] = [nameInId(id), versionOf(record)];
    const before = this.refused.get(name);
    if (before?.version === version && Date.now() < before.until) throw before.why;
    // The folder may get this revision though its answer is lost, so that is noted first.
    await noteCopied(id, (copied = { name, time: 0, version: "", revisions: [UNWORKED] }) => {
      const [agreed = UNWORKED, ...sent] = new Set([...copied.revisions, revision]);
      return { ...copied, version: "", revisions: [agreed, ...sent.slice(-MOST_UNANSWERED)] };
    });
    const parcel = wrap(stored, this.catalogue);
    try {
      const { time } = await this.folder.send(name, parcel, revisionsOf(record), oldNameOf(record));
      // Another tab may have sent a later revision meanwhile.
      await noteCopied(id, (copied) => {
        const at = copied?.revisions.indexOf(revision) ?? -1;
        const revisions = copied?.revisions.slice(at);
        return revisions && at >= 0 ? { name, time, version, revisions } : copied;
      });
    } catch (why) {
      const until = Date.now() + TOO_BIG_RETRY_MS;
      if (why instanceof Refused && why.status === 400)
        this.refused.set(name, { version, why, until });
      throw why;
    }
  }

  /** Nothing is stored if the game here has changed from the one that is being `replaced`. */
  private async fetch(name: string, replaced?: GameRecord): Promise<void> {
    const { parcel, time } = await this.folder.fetch(name);
    const { record, game } = unwrap(parcel, this.pupil, name, this.catalogue);
    const copied = { name, time, version: parcel.notes.version, revisions: [record.revision] };
    await replaceGame({ record: { ...record, changed: 1000 * time, copied }, game }, replaced);
  }
}

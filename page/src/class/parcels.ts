// A stored game as the teacher's computer takes it, and back. See classroom/work/parcel.py.

import type { Catalogue } from "../catalogue";
import { fromBase64, toBase64 } from "../files";
import type { Game } from "../protocol";
import type { GameRecord, Stored } from "../store/database";
import { nameByContent } from "../store/names";
import { findEntry, isUnedited } from "../store/opening";
import { gameId, nameInId, type Pupil } from "../store/pupils";

const [LONGEST_WORDS, LONGEST_NUDGE, MOST_MARKS] = [200, 1000, 50];

interface Notes extends Pick<GameRecord, "title" | "revision" | "step" | "marks" | "author"> {
  version: string;
  original?: string;
  is_unedited?: boolean;
  lesson?: string;
  written?: string[];
  deleted?: { at: number; id: string };
}

export interface Parcel {
  notes: Notes;
  script: string;
  /** These and the save are in base64. */
  files: Record<string, string>;
  save: string | null;
}

const encode = (text: string) => new TextEncoder().encode(text);
/** Cutting may leave half of an emoji, which encoding mends. */
const fitted = (text = "", most = LONGEST_WORDS) =>
  new TextDecoder().decode(encode(text.slice(0, most)));

function notesOn({ title, revision, original, step, marks = [], author, deleted }: GameRecord) {
  return {
    title: fitted(title),
    revision,
    original: original?.name ?? "",
    step: step ?? 0,
    marks: marks.slice(0, MOST_MARKS).map(({ title, done, nudge }) => ({
      title: fitted(title),
      done,
      nudge: fitted(nudge, LONGEST_NUDGE),
    })),
    author: fitted(author),
    deleted: deleted && { at: deleted.at, id: nameInId(deleted.id) },
  };
}

/** It changes whenever there is something new to copy. Walking about does not change it. */
export function versionOf(record: GameRecord): string {
  return nameByContent({ files: {}, save: encode(JSON.stringify(notesOn(record))) });
}

export function wrap(stored: Stored, catalogue: Catalogue): Parcel {
  const { record, game } = stored;
  const entry = findEntry(record.original?.name, catalogue);
  const files = Object.entries({ ...game.files, ...game.written });
  return {
    notes: {
      ...notesOn(record),
      version: versionOf(record),
      is_unedited: isUnedited(stored),
      lesson: entry?.lesson ? entry.name : "",
      written: Object.keys(game.written ?? {}).filter((name) => !Object.hasOwn(game.files, name)),
    },
    script: game.script,
    files: Object.fromEntries(files.map(([name, content]) => [name, toBase64(content)])),
    save: game.save && toBase64(game.save),
  };
}

export function unwrap(parcel: Parcel, pupil: Pupil, name: string, catalogue: Catalogue): Stored {
  const { notes, script, save } = parcel;
  const filesThat = (areWritten: boolean) =>
    Object.fromEntries(
      Object.entries(parcel.files)
        .filter(([file]) => areWritten === !!notes.written?.includes(file))
        .map(([file, content]) => [file, fromBase64(content)]),
    );
  const game: Game = {
    script,
    files: filesThat(false),
    written: filesThat(true),
    save: save ? fromBase64(save) : null,
    history: {},
  };
  const code = notes.is_unedited
    ? new TextDecoder().decode(game.files[script])
    : (findEntry(notes.original, catalogue)?.code ?? "");
  const record: GameRecord = {
    id: gameId(pupil, name),
    title: notes.title,
    script,
    original: notes.original ? { name: notes.original, code } : null,
    revision: notes.revision,
    changed: Date.now(),
    picture: null,
    step: notes.step,
    marks: notes.marks,
    author: notes.author,
    deleted: notes.deleted && { at: notes.deleted.at, id: gameId(pupil, notes.deleted.id) },
  };
  return { record, game };
}

// A copy of a pupil's game for the teacher to play and change. Nothing of it is ever stored.
// It is shown in a frame of the teacher's page: classroom/pages/viewer.js is the other side.

import { type Catalogue, loadCatalogue } from "../catalogue";
import { element, messageOf } from "../dom";
import { Editor } from "../editor/editor";
import { type EmbeddedGame, gameFrom } from "../files";
import { GameView } from "../play/game-view";
import type { Game } from "../protocol";
import { divider } from "../screens/divider";
import { iconButton } from "../screens/icons";
import { changedGame } from "../store/changes";
import { Blots } from "./blots";
import "./desk.css";

interface Order {
  game?: EmbeddedGame;
  showsCode: boolean;
  hiddenWords: string[];
}

export const isThrowaway = (): boolean => location.search === "?throwaway" && parent !== window;

export async function showThrowaway(): Promise<void> {
  const catalogue = await loadCatalogue();
  const room = element("main", "page-room");
  const blots = new Blots(room);
  document.body.replaceChildren(element("div", "page", room));
  addEventListener("message", ({ source, data }: MessageEvent<Order>) => {
    if (source !== parent) return;
    room.classList.toggle("has-code", data.showsCode);
    blots.hide(data.hiddenWords);
    if (data.game && !room.hasChildNodes()) play(room, gameFrom(data.game), catalogue);
  });
  parent.postMessage("ready", "*");
}

function play(room: HTMLElement, game: Game, catalogue: Catalogue): void {
  const [stage, codePane] = [element("div", "page-stage"), element("div", "page-code")];
  room.append(stage, divider(room), codePane);
  const editor = new Editor(codePane, game, {
    catalogue,
    onChange: (files) => view.edit((game = { ...game, files }).files),
    onReplace: (files) => view.record(files),
    figure: (file, name) => view.figure(file, name),
    onRun: () => void view.run(game.files).catch((error) => view.notice(messageOf(error))),
  });
  const view: GameView = new GameView(stage, game, {
    onChange: (changes) => {
      game = changedGame(game, changes);
      if (changes.files) editor.setFiles(game.files);
    },
    onLoad: () => editor.refreshFigures(),
    onProblems: (problems) => editor.showProblems(problems),
    onPrint: (text) => editor.print(text),
    onProblemClick: (problem) => {
      room.classList.add("has-code");
      editor.goTo(problem);
    },
    code: editor,
    showCode: () => room.classList.add("has-code"),
    menu: [],
  });
  // This page has no bar of buttons.
  const seeInside = () => {
    view.inside.toggle();
    view.focus();
  };
  view.inside.element.before(iconButton("eye", "See inside", seeInside, "inside-opener"));
}

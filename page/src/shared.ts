// The keys, speeds, ranges and words that a window and a page share. Python keeps them, and
// explains each in core/protocol. blockyard/publishing/shared_values.py is the other side.

import type { GoingBack, InsideAction, ReplayRequest } from "./protocol";

export type Action = "pause" | "sound" | "help" | "screenshot" | "readout";
export type Scale = Record<"least" | "most" | "step" | "usual", number>;

/** The build fills this in. */
declare const SHARED_VALUES: {
  KEYS: string[];
  WALK_KEYS: Record<"forward" | "left" | "back" | "right", string[]>;
  LOOK_KEYS: Record<"up" | "left" | "down" | "right", string>;
  JUMP_KEY: string;
  SINK_KEY: string;
  OPENING_KEY: string;
  REPLAY_KEYS: Record<string, ReplayRequest>;
  SHORTCUTS: Record<string, Action>;
  INSIDE_KEYS: Record<string, InsideAction>;

  DEGREES_A_PIXEL: number;
  DRAG_SPEED: number;
  FINGER_SPEED: number;
  DEGREES_A_SECOND: number;
  LONGEST_KEY_TURN: number;
  STEEPEST_LOOK: number;
  CLICK_SLACK: number;
  KNOB_TRAVEL: number;
  DEAD_ZONE: number;
  SCALES: Record<"sensitivity" | "field_of_view", Scale>;

  PAD_DEAD_ZONE: number;
  PAD_FIRM_PUSH: number;
  PAD_DEGREES_A_SECOND: number;
  PAD_POINTER_SPEED: number;
  PAD_SHORTCUTS: Record<string, Action>;
  PAD_IN_MENUS: Record<string, string>;

  PLACES: string[];
  MOST_NOTICES: number;
  NOTICE_SECONDS: number;
  READING_SPEED: number;
  LONGEST_NOTICE: number;
  FRAMES_A_SECOND: number;
  READOUT_SECONDS: number;
  NEARLY_MESHED: number;
  FLASH_SECONDS: number;
  STRONGEST_FLASH: number;
  CALM_SECONDS: number;
  LONGEST_ANSWER: number;
  NOT_NOW: number;
  MOST_VOICES: number;
  MUSIC_VOLUME: number;

  ENDINGS: Record<"win" | "lose", string>;
  LEAVE_QUESTION: string;
  START_OVER: string;
  RESET_A_VALUE: string;
  NO_MOMENTS: string;
  GO_BACK_CHOICES: Record<GoingBack, string>;
  WENT_BACK: Record<GoingBack, string>;
};

export const shared = SHARED_VALUES;

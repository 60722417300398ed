// One frame's changes to what is drawn and heard, as blockyard/browser writes them.

export interface Drawing {
  /** Where the player looks, in degrees, once the tick's turn has been made. */
  yaw: number;
  pitch: number;
  /** The share of what is in view that has been meshed. */
  progress: number;
}

// An iPad greys out every file for "audio/*", and plays a sound only if it is told its type.

export const SOUND_TYPES: Record<string, string> = {
  ".wav": "audio/wav",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".oga": "audio/ogg",
  ".opus": "audio/ogg",
  ".m4a": "audio/mp4",
  ".aac": "audio/aac",
  ".flac": "audio/flac",
  ".mp4": "audio/mp4",
  ".webm": "audio/webm",
};

/** Any other file is plain bytes, which a browser never runs as a page. */
export function typeOf(name: string): string {
  return SOUND_TYPES[name.slice(name.lastIndexOf(".")).toLowerCase()] ?? "application/octet-stream";
}

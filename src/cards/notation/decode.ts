const SAMPLE_BYTES = 64;

/** The byte order of UTF-16 text, told by its mark or by the zero beside each plain letter. Else null. */
export function wideEncodingOf(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number) => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const lean = (zeros(1) - zeros(0)) / sample.length;
  if (lean > 1 / 8) return "utf-16le";
  return lean < -1 / 8 ? "utf-16be" : null;
}

/** UTF-8, or else what Windows programs save as "ANSI". */
export function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}

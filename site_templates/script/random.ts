// The browser's own randomness. No rule lives here: the core lists the outcomes to draw among.
export interface Outcome {
  total: number;
  faces: string[];
}

export const entropy = (bytes = 16): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** A number from 0 up to, but not including, the limit. Rejection keeps it unbiased. */
export function below(limit: bigint): bigint {
  const bits = limit.toString(2).length;
  for (;;) {
    const drawn = BigInt.asUintN(bits, BigInt(`0x${entropy(Math.ceil(bits / 8))}`));
    if (drawn < limit) return drawn;
  }
}

/** Draws from `weight,total,faces;…`, as written by the core's `outcomes_text`. */
export function draw(outcomes: string): Outcome {
  const listed = outcomes.split(";").map((outcome) => outcome.split(","));
  let place = below(listed.reduce((sum, [weight]) => sum + BigInt(weight ?? 0), 0n));
  for (const [weight = "", total, faces] of listed) {
    place -= BigInt(weight);
    if (place < 0n) return { total: Number(total), faces: faces ? faces.split(" ") : [] };
  }
  throw new Error("These dice have no outcomes");
}
